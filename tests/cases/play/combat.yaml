name: first strike kills before it is struck
rules: ["510.4", "702.7b"]
source: model-labelled
players:
  Alice: {battlefield: [Youthful Knight]}
  Bob: {battlefield: [Grizzly Bears]}
actions:
  - {attack: {Youthful Knight: Bob}}
  - {block: {Grizzly Bears: Youthful Knight}}
  - {advance: main2}
expect:
  outcomes:
    - {Youthful Knight: {zone: battlefield, damage: 0}, Grizzly Bears: {zone: graveyard}}
---
name: double strike without trample stays blocked
rules: ["702.4b", "509.1h"]
source: model-labelled
players:
  Alice: {battlefield: [Fencing Ace]}
  Bob: {battlefield: [Llanowar Elves]}
actions:
  - {attack: {Fencing Ace: Bob}}
  - {block: {Llanowar Elves: Fencing Ace}}
  - {advance: main2}
expect:
  outcomes:
    - {Bob: {life: 20}, Fencing Ace: {zone: battlefield}}
---
name: double strike with trample goes through once the blocker is dead
rules: ["702.19d"]
source: model-labelled
players:
  Alice: {battlefield: [Swiftblade Vindicator]}
  Bob: {battlefield: [Llanowar Elves]}
actions:
  - {attack: {Swiftblade Vindicator: Bob}}
  - {block: {Llanowar Elves: Swiftblade Vindicator}}
  - {advance: main2}
expect:
  outcomes:
    - {Bob: {life: 19}}
---
name: first strike gained after the first step still deals damage in the second
rules: ["702.7c"]
source: model-labelled
players:
  Alice: {battlefield: [Youthful Knight, Grizzly Bears]}
  Bob: {}
actions:
  - {attack: {Youthful Knight: Bob, Grizzly Bears: Bob}}
  - {advance: combat_damage}
  - {effect: Target creature gains first strike until end of turn., targets: [Grizzly Bears]}
  - {advance: main2}
expect:
  outcomes:
    - {Bob: {life: 16}}
---
name: deathtouch makes one damage lethal for trample
rules: ["702.2c", "702.19b"]
source: model-labelled
players:
  Alice: {battlefield: [Colossal Dreadmaw, {card: Basilisk Collar, attached_to: Colossal Dreadmaw}]}
  Bob: {battlefield: [Hill Giant]}
actions:
  - {attack: {Colossal Dreadmaw: Bob}}
  - {block: {Hill Giant: Colossal Dreadmaw}}
  - {advance: main2}
expect:
  outcomes:
    - {Bob: {life: 15}, Alice: {life: 26}}
    - {Bob: {life: 16}, Alice: {life: 26}}
    - {Bob: {life: 17}, Alice: {life: 26}}
    - {Bob: {life: 18}, Alice: {life: 26}}
    - {Bob: {life: 19}, Alice: {life: 26}}
    - {Bob: {life: 20}, Alice: {life: 26}}
---
name: trample assigns lethal damage before it is doubled
rules: ["702.19b"]
source: model-labelled
players:
  Alice: {battlefield: [War Mammoth, Furnace of Rath]}
  Bob: {battlefield: [Grizzly Bears]}
actions:
  - {attack: {War Mammoth: Bob}}
  - {block: {Grizzly Bears: War Mammoth}}
  - {advance: main2}
expect:
  outcomes:
    - {Bob: {life: 18}}
    - {Bob: {life: 20}}
---
name: damage is divided freely between two blockers
rules: ["510.1c"]
source: model-labelled
players:
  Alice: {battlefield: [Hill Giant]}
  Bob: {battlefield: [Grizzly Bears, Runeclaw Bear]}
actions:
  - {attack: {Hill Giant: Bob}}
  - {block: {Grizzly Bears: Hill Giant, Runeclaw Bear: Hill Giant}}
  - {advance: main2}
expect:
  outcomes:
    - {Grizzly Bears: {zone: graveyard}, Runeclaw Bear: {zone: battlefield}, Hill Giant: {zone: graveyard}}
    - {Grizzly Bears: {zone: battlefield}, Runeclaw Bear: {zone: graveyard}, Hill Giant: {zone: graveyard}}
---
name: alike blockers are each assigned their own damage
rules: ["510.1c"]
source: model-labelled
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {battlefield: [{token: 1/1 white Soldier creature, id: Soldier, count: 5}]}
actions:
  - {attack: {Grizzly Bears: Bob}}
  - {block: {Soldier: Grizzly Bears}, count: 4}
  - {advance: main2}
expect:
  outcomes:
    - {Bob: {battlefield: 4}, Grizzly Bears: {zone: graveyard}}
    - {Bob: {battlefield: 3}, Grizzly Bears: {zone: graveyard}}
---
name: two of an attacking group are blocked
rules: ["509.1a"]
source: model-labelled
players:
  Alice: {battlefield: [{token: 1/1 white Soldier creature, id: Soldier, count: 5}]}
  Bob: {battlefield: [Grizzly Bears, Hill Giant]}
actions:
  - {attack: {Soldier: Bob}}
  - {block: {Grizzly Bears: Soldier, Hill Giant: Soldier#2}}
  - {advance: main2}
expect:
  outcomes:
    - {Bob: {life: 17}, Alice: {battlefield: 3}}
---
name: a group attacks two players
rules: ["508.1b"]
source: model-labelled
players:
  Alice: {battlefield: [{token: 1/1 white Soldier creature, id: Soldier, count: 5}]}
  Bob: {}
  Cara: {}
actions:
  - {attack: {Soldier: Bob, Soldier#2: Cara}}
  - {advance: main2}
expect:
  outcomes:
    - {Bob: {life: 16}, Cara: {life: 19}}
---
name: a million tokens attack at once
rules: ["510.2"]
source: model-labelled
players:
  Alice: {battlefield: [{token: 1/1 white Soldier creature with lifelink, id: Soldier, count: 2000000}]}
  Bob: {life: 3000000}
actions:
  - {attack: {Soldier: Bob}}
  - {advance: main2}
expect:
  outcomes:
    - {Bob: {life: 1000000}, Alice: {life: 2000020}}
---
name: each attacking token triggers on its own
rules: ["508.3a"]
source: model-labelled
players:
  Alice: {battlefield: [Hellrider, {token: 1/1 red Goblin creature, id: Goblin, count: 3}]}
  Bob: {}
actions:
  - {attack: {Goblin: Bob}}
expect:
  outcomes:
    - {Bob: {life: 17}}
---
name: one creature cannot attack two players
rules: ["508.1b"]
source: model-labelled
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {}
  Cara: {}
actions:
  - {attack: {Grizzly Bears: [Bob, Cara]}}
expect: {illegal: true}
---
name: one creature cannot block two
rules: ["509.1a"]
source: model-labelled
players:
  Alice: {battlefield: [Grizzly Bears, Hill Giant]}
  Bob: {battlefield: [Wall of Wood]}
actions:
  - {attack: {Grizzly Bears: Bob, Hill Giant: Bob}}
  - {block: {Wall of Wood: [Grizzly Bears, Hill Giant]}}
expect: {illegal: true}
---
name: reach blocks flying and vigilance does not tap
rules: ["702.9b", "702.20b"]
source: model-labelled
players:
  Alice: {battlefield: [Serra Angel]}
  Bob: {battlefield: [Giant Spider]}
actions:
  - {attack: {Serra Angel: Bob}}
  - {block: {Giant Spider: Serra Angel}}
  - {advance: main2}
expect:
  outcomes:
    - {Serra Angel: {tapped: false, damage: 2}, Giant Spider: {zone: graveyard}}
---
name: menace is not blocked by one
rules: ["702.111b"]
source: model-labelled
players:
  Alice: {battlefield: [Boggart Brute]}
  Bob: {battlefield: [Grizzly Bears]}
actions:
  - {attack: {Boggart Brute: Bob}}
  - {block: {Grizzly Bears: Boggart Brute}}
expect: {illegal: true}
---
name: swampwalk looks at the defending player's lands
rules: ["702.14c"]
source: model-labelled
players:
  Alice: {battlefield: [Bog Wraith]}
  Bob: {battlefield: [Grizzly Bears, Swamp]}
actions:
  - {attack: {Bog Wraith: Bob}}
  - {block: {Grizzly Bears: Bog Wraith}}
expect: {illegal: true}
---
name: protection stops a blocker
rules: ["702.16f"]
source: model-labelled
players:
  Alice: {battlefield: [White Knight]}
  Bob: {battlefield: [Walking Corpse]}
actions:
  - {attack: {White Knight: Bob}}
  - {block: {Walking Corpse: White Knight}}
expect: {illegal: true}
---
name: a pacified creature cannot attack
rules: ["508.1c"]
source: model-labelled
players:
  Alice: {battlefield: [Grizzly Bears, {card: Pacifism, attached_to: Grizzly Bears}]}
  Bob: {}
actions:
  - {attack: {Grizzly Bears: Bob}}
expect: {illegal: true}
---
name: a creature that must attack cannot be left home
rules: ["508.1d"]
source: model-labelled
players:
  Alice: {battlefield: [Grizzly Bears, Juggernaut]}
  Bob: {}
actions:
  - {attack: {Grizzly Bears: Bob}}
expect: {illegal: true}
---
name: a stolen creature attacks with haste and goes home
rules: ["302.6", "514.2"]
source: model-labelled
players:
  Alice: {}
  Bob: {battlefield: [Hill Giant]}
actions:
  - {cast: Act of Treason, targets: [Hill Giant]}
  - {attack: {Hill Giant: Bob}}
  - {advance: main1}
  - {attack: {Hill Giant: Alice}}
  - {advance: main2}
expect:
  outcomes:
    - {Bob: {life: 17}, Alice: {life: 17}, Hill Giant: {controller: Bob}}
---
name: an attacker whose blocker is gone deals no damage
rules: ["509.1h"]
source: model-labelled
players:
  Alice: {battlefield: [Hill Giant]}
  Bob: {battlefield: [Grizzly Bears]}
actions:
  - {attack: {Hill Giant: Bob}}
  - {block: {Grizzly Bears: Hill Giant}}
  - {cast: Unsummon, targets: [Grizzly Bears]}
  - {advance: main2}
expect:
  outcomes:
    - {Bob: {life: 20}, Hill Giant: {damage: 0}}
---
name: an attack on a planeswalker that is gone hits nothing
rules: ["506.4c"]
source: model-labelled
players:
  Alice: {battlefield: [War Mammoth]}
  Bob: {battlefield: [Jace Beleren]}
actions:
  - {attack: {War Mammoth: Jace Beleren}}
  - {cast: Lightning Bolt, targets: [Jace Beleren]}
  - {advance: main2}
expect:
  outcomes:
    - {Bob: {life: 20}}
---
name: regeneration removes a blocker from combat
rules: ["701.19a", "506.4"]
source: model-labelled
players:
  Alice: {battlefield: [Fencing Ace]}
  Bob: {battlefield: [Drudge Skeletons], pool: B}
actions:
  - {activate: Drudge Skeletons}
  - {attack: {Fencing Ace: Bob}}
  - {block: {Drudge Skeletons: Fencing Ace}}
  - {advance: main2}
expect:
  outcomes:
    - {Drudge Skeletons: {zone: battlefield, tapped: true}, Fencing Ace: {zone: battlefield}, Bob: {life: 20}}
---
name: lifelink saves a player from damage dealt at the same time
rules: ["510.2", "702.15b"]
source: model-labelled
players:
  Alice: {battlefield: [Hill Giant, Grizzly Bears]}
  Bob: {life: 2, battlefield: [Vampire Nighthawk]}
actions:
  - {attack: {Hill Giant: Bob, Grizzly Bears: Bob}}
  - {block: {Vampire Nighthawk: Hill Giant}}
  - {advance: main2}
expect:
  outcomes:
    - {Bob: {life: 2, lost: false}, Hill Giant: {zone: graveyard}}
---
name: two defending players block in one action
rules: ["802.4"]
source: model-labelled
players:
  Alice: {battlefield: [Hill Giant, Grizzly Bears]}
  Bob: {battlefield: [Wall of Wood]}
  Cara: {battlefield: [Wall of Stone]}
actions:
  - {attack: {Hill Giant: Bob, Grizzly Bears: Cara}}
  - {block: {Wall of Wood: Hill Giant, Wall of Stone: Grizzly Bears}}
  - {advance: main2}
expect:
  outcomes:
    - {Wall of Wood: {zone: graveyard}, Wall of Stone: {damage: 2}}
---
name: the defending player of a removed attacker is still the same one
rules: ["508.5"]
source: model-labelled
players:
  Alice: {battlefield: [Leeching Sliver]}
  Bob: {}
  Cara: {}
actions:
  - {attack: {Leeching Sliver: Bob}, hold: true}
  - {effect: Remove target creature from combat., targets: [Leeching Sliver]}
expect:
  outcomes:
    - {Bob: {life: 19}, Cara: {life: 20}}
---
name: fog prevents both damage steps
rules: ["615.1"]
source: model-labelled
players:
  Alice: {battlefield: [Fencing Ace]}
  Bob: {}
actions:
  - {attack: {Fencing Ace: Bob}}
  - {cast: Fog, by: Bob}
  - {advance: main2}
expect:
  outcomes:
    - {Bob: {life: 20}}
---
name: exalted needs a lone attacker
rules: ["702.83a"]
source: model-labelled
players:
  Alice: {battlefield: [Akrasan Squire, Grizzly Bears]}
  Bob: {}
actions:
  - {attack: {Grizzly Bears: Bob}}
  - {advance: main2}
expect:
  outcomes:
    - {Bob: {life: 17}}
---
name: a creature blocked twice becomes blocked once
rules: ["509.3c"]
source: model-labelled
players:
  Alice: {battlefield: [Deeproot Warrior]}
  Bob: {battlefield: [Wall of Wood, Wall of Stone]}
actions:
  - {attack: {Deeproot Warrior: Bob}}
  - {block: {Wall of Wood: Deeproot Warrior, Wall of Stone: Deeproot Warrior}}
expect:
  outcomes:
    - {Deeproot Warrior: {power: 3}}
---
name: a token that attacked is exiled at end of combat
rules: ["511.2", "508.4"]
source: model-labelled
players:
  Alice: {battlefield: [Geist of Saint Traft]}
  Bob: {}
actions:
  - {attack: {Geist of Saint Traft: Bob}}
  - {advance: main2}
expect:
  outcomes:
    - {Bob: {life: 14}, Alice: {battlefield: 1}}
---
name: the tenth poison counter ends the game
rules: ["704.5c", "702.90b"]
source: model-labelled
players:
  Alice: {battlefield: [Glistener Elf]}
  Bob: {counters: {poison: 9}}
actions:
  - {attack: {Glistener Elf: Bob}}
  - {advance: main2}
expect:
  outcomes:
    - {Bob: {life: 20, lost: true}}
---
name: a position may start with blockers declared
rules: ["510.1"]
source: model-labelled
players:
  Alice: {battlefield: [{card: Hill Giant, attacking: Bob, tapped: true}, {card: Grizzly Bears, attacking: Bob, tapped: true}]}
  Bob: {battlefield: [{card: Wall of Wood, blocking: Hill Giant}]}
turn: {player: Alice, step: blockers}
actions:
  - {advance: end_combat}
expect:
  outcomes:
    - {Bob: {life: 18}, Wall of Wood: {zone: graveyard}}
---
name: a creature put onto the battlefield attacking may pick a battle
rules: ["508.4"]
source: model-labelled
players:
  Alice: {battlefield: [Hero of Bladehold, {card: Invasion of Belenon, id: siege}]}
  Bob: {}
actions:
  - {attack: {Hero of Bladehold: Bob}}
  - {advance: main2}
expect:
  outcomes:
    - {siege: {counters: {defense: 5}}}
    - {siege: {counters: {defense: 4}}}
    - {siege: {counters: {defense: 3}}}
    - {siege: {counters: {defense: 1}}}
---
name: a blocker that is tapped still deals damage
rules: ["506.4b"]
source: model-labelled
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {battlefield: [Hill Giant]}
actions:
  - {attack: {Grizzly Bears: Bob}}
  - {block: {Hill Giant: Grizzly Bears}}
  - {effect: Tap target creature., targets: [Hill Giant]}
  - {advance: main2}
expect:
  outcomes:
    - {Grizzly Bears: {zone: graveyard}}
---
name: a crewed vehicle attacks
rules: ["702.122a"]
source: model-labelled
players:
  Alice: {battlefield: [Smuggler's Copter, {card: Grizzly Bears, summoning_sick: true}]}
  Bob: {}
actions:
  - {activate: Smuggler's Copter}
  - {attack: {Smuggler's Copter: Bob}, choices: [decline]}
  - {advance: main2}
expect:
  outcomes:
    - {Bob: {life: 17}}
---
name: an attack by the next player is told with player
rules: ["508.1"]
source: model-labelled
players:
  Alice: {}
  Bob: {battlefield: [Hill Giant]}
actions:
  - {attack: {Hill Giant: Alice}, player: Bob}
  - {advance: main2}
expect:
  outcomes:
    - {Alice: {life: 17}}
---
name: an attacker tapped at the beginning of combat cannot attack
rules: ["508.1a"]
source: model-labelled
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {battlefield: [{card: Citadel Siege, chosen: Dragons}]}
actions:
  - {attack: {Grizzly Bears: Bob}}
expect: {illegal: true}
---
name: a held attack trigger resolves before blocks
rules: ["117.4"]
source: model-labelled
players:
  Alice: {battlefield: [Leeching Sliver]}
  Bob: {battlefield: [Hill Giant]}
actions:
  - {attack: {Leeching Sliver: Bob}, hold: true}
  - {block: {Hill Giant: Leeching Sliver}}
expect:
  outcomes:
    - {Bob: {life: 19}}
