name: an untapper gives a second use of the best land
rules: ["601.2g", "602.2"]
source: "derived from CR 601.2g"
players:
  Alice: {battlefield: [Forest, Voyaging Satyr, Gaea's Cradle, Llanowar Elves]}
  Bob: {}
expect:
  payable: {"{6}": true, "{7}": false}
---
name: a druid that shrinks to untap dies of its second counter
rules: ["704.5f"]
source: "derived from CR 704.5f"
players:
  Alice: {battlefield: [Devoted Druid]}
  Bob: {}
expect:
  payable: {"{G}{G}": true, "{3}": false}
---
name: a monolith that untaps for what it makes nets nothing
rules: ["602.2"]
source: "derived from CR 602.2"
players:
  Alice: {battlefield: [Basalt Monolith]}
  Bob: {}
expect:
  payable: {"{3}": true, "{4}": false}
---
name: affinity counts the treasures that then pay
rules: ["601.2f", "702.41a"]
source: "derived from CR 601.2f"
players:
  Alice: {battlefield: [{token: Treasure, count: 2}]}
  Bob: {}
expect:
  payable: {Frogmite: true, Myr Enforcer: false}
---
name: an academy counts the treasures before they are spent
rules: ["605.3a"]
source: "derived from CR 605.3a"
players:
  Alice: {battlefield: [Tolarian Academy, {token: Treasure, count: 3}]}
  Bob: {}
expect:
  payable: {"{6}": true, "{7}": false}
---
name: a sacrificed petal can be delved away
rules: ["601.2g", "702.66a"]
source: "derived from CR 601.2g, 702.66a"
players:
  Alice: {battlefield: [Island, Lotus Petal], graveyard: [5 Forest]}
  Bob: {}
expect:
  payable: {Treasure Cruise: true}
---
name: a creature either taps for mana or convokes
rules: ["702.51a"]
source: "derived from CR 702.51a"
players:
  Alice: {battlefield: [Forest, Llanowar Elves, {card: Grizzly Bears, summoning_sick: true}]}
  Bob: {}
expect:
  payable: {Chord of Calling: true, Stoke the Flames: false, Siege Wurm: false}
---
name: improvise pays no colored symbol
rules: ["702.126a"]
source: "derived from CR 702.126a"
players:
  Alice: {battlefield: [Island, 4 Ornithopter]}
  Bob: {}
expect:
  payable: {Reverse Engineer: false, Metallic Rebuke: true}
---
name: mana is any color only while the orrery is there
rules: ["609.4b", "601.2h"]
source: "derived from CR 609.4b"
players:
  Alice: {battlefield: [Chromatic Orrery, Krark-Clan Ironworks]}
  Bob: {}
expect:
  payable: {"{6}{W}": true, "{9}": true, "{8}{W}": false}
---
name: a reduction reaches the generic half of a monocolored hybrid symbol
rules: ["107.4e", "601.2f"]
source: "derived from CR 601.2b, 601.2f"
players:
  Alice: {battlefield: [Goblin Electromancer, 5 Wastes]}
  Bob: {}
expect:
  payable: {Flame Javelin: true, "{2/R}{2/R}{2/R}": false}
---
name: a card cannot be exiled or discarded to pay for itself
rules: ["601.2a"]
source: "derived from CR 601.2a"
players:
  Alice: {battlefield: [Bog Witch, Swamp, Mountain], hand: [Simian Spirit Guide]}
  Bob: {}
expect:
  payable: {Simian Spirit Guide: false, Gray Ogre: true}
---
name: an additional cost needs something to pay it with
rules: ["118.8", "601.2h"]
source: "derived from CR 118.8"
players:
  Alice: {battlefield: [Blood Pet]}
  Bob: {}
expect:
  payable: {Village Rites: false, "{B}": true}
---
name: two caverns each remember their own choice
rules: ["106.6"]
source: "derived from CR 106.6"
players:
  Alice: {battlefield: [{card: Cavern of Souls, chosen: Elf, count: 2}]}
  Bob: {}
expect:
  payable: {Elvish Warrior: true, Grizzly Bears: false}
---
name: a death trigger's treasure can pay
rules: ["603.3", "117.1d"]
source: "derived from CR 117.1d"
players:
  Alice: {battlefield: [Ashnod's Altar, Pitiless Plunderer, Grizzly Bears]}
  Bob: {}
expect:
  payable: {"{4}{R}": true, "{6}": false}
---
name: nobody loses while a spell is being cast
rules: ["704.3", "601.2g"]
source: "derived from CR 704.3"
players:
  Alice: {life: 1, battlefield: [2 Adarkar Wastes, City of Brass]}
  Bob: {}
expect:
  payable: {"{W}{U}{R}": true}
---
name: convoke taps just the creatures that are named
rules: ["702.51a"]
source: "derived from CR 702.51a"
players:
  Alice: {pool: RR, battlefield: [Grizzly Bears, Hill Giant, Gray Ogre]}
  Bob: {}
actions:
  - {cast: Stoke the Flames, targets: [Bob], pay: true, using: [Grizzly Bears, Hill Giant]}
expect:
  outcomes:
    - {Alice: {pool: ""}, Bob: {life: 16}, Grizzly Bears: {tapped: true}, Hill Giant: {tapped: true}, Gray Ogre: {tapped: false}}
---
name: a green creature cannot convoke a red symbol
rules: ["702.51a"]
source: "derived from CR 702.51a"
players:
  Alice: {pool: RC, battlefield: [2 Grizzly Bears]}
  Bob: {}
actions:
  - {cast: Stoke the Flames, targets: [Bob], pay: true, using: [Grizzly Bears, Grizzly Bears#2]}
expect:
  illegal: true
---
name: part of a group of tokens convokes
rules: ["702.51a"]
source: "derived from CR 702.51a"
players:
  Alice: {battlefield: [{token: 1/1 red Goblin creature, id: goblins, count: 1000}]}
  Bob: {}
actions:
  - {cast: Stoke the Flames, targets: [Bob], pay: true, using: [goblins]}
expect:
  outcomes:
    - {Alice: {battlefield: 1000}, Bob: {life: 16}}
---
name: delve exiles the cards that are named
rules: ["702.66a"]
source: "derived from CR 702.66a"
players:
  Alice: {pool: BBBBB, graveyard: [Forest, Island, Swamp]}
  Bob: {}
actions:
  - {cast: Gurmag Angler, pay: true, using: [Forest, Island]}
expect:
  outcomes:
    - {Alice: {pool: "", exile: 2}, Swamp: {zone: graveyard}, Gurmag Angler: {zone: battlefield}}
---
name: leaving says which mana a signet spends
rules: ["601.2h"]
source: "derived from CR 601.2h"
players:
  Alice: {pool: RG, battlefield: [Azorius Signet]}
  Bob: {}
actions:
  - {tap_for_mana: Azorius Signet, leaving: WUG}
expect:
  outcomes:
    - {Alice: {pool: WUG}}
---
name: a reduction of a twobrid cost is not optional
rules: ["118.7", "107.4e"]
source: "derived from CR 601.2f"
players:
  Alice: {pool: CCCCCC, battlefield: [Goblin Electromancer]}
  Bob: {}
actions:
  - {cast: Flame Javelin, targets: [Bob], pay: true}
expect:
  outcomes:
    - {Alice: {pool: C}, Bob: {life: 16}}
---
name: a life total that cannot change pays no phyrexian symbol
rules: ["119.8", "107.4f"]
source: "derived from CR 119.8"
players:
  Alice: {battlefield: [Platinum Emperion, Plains]}
  Bob: {}
expect:
  payable: {"{W/P}": true, "{W/P}{W/P}": false}
---
name: an artifact improvises and is then sacrificed for the same spell
rules: ["601.2h", "702.126a"]
source: model-labelled
players:
  Alice: {battlefield: [Swamp, Inspiring Statuary], hand: [Deadly Dispute]}
  Bob: {}
expect:
  payable: {Deadly Dispute: true}
---
name: a tapped artifact can be sacrificed but cannot improvise
rules: ["702.126a"]
source: model-labelled
players:
  Alice: {battlefield: [Swamp, {card: Inspiring Statuary, tapped: true}], hand: [Deadly Dispute]}
  Bob: {}
expect:
  payable: {Deadly Dispute: false}
