name: the active player's trigger resolves last
rules: ["603.3b"]
source: model-labelled
players:
  Alice: {life: 1, battlefield: [Zulaport Cutthroat]}
  Bob: {life: 1, battlefield: [Zulaport Cutthroat]}
actions:
  - {cast: Wrath of God}
expect:
  outcomes:
    - {Alice: {lost: true}, Bob: {lost: false}}
---
name: an intervening if is checked again on resolution
rules: ["603.4"]
source: model-labelled
players:
  Alice: {life: 40, battlefield: [Felidar Sovereign]}
  Bob: {}
turn: {player: Bob, step: end}
actions:
  - {advance: upkeep, hold: true}
  - {cast: Shock, by: Bob, targets: [Alice]}
expect:
  outcomes:
    - {Bob: {lost: false}}
---
name: an intervening if that is false at first does not trigger
rules: ["603.4"]
source: model-labelled
players:
  Alice: {life: 39, battlefield: [Felidar Sovereign]}
  Bob: {}
turn: {player: Bob, step: end}
actions:
  - {advance: upkeep, hold: true}
  - {effect: You gain 5 life.}
expect:
  outcomes:
    - {Bob: {lost: false}}
---
name: six alike triggers with targets
rules: ["603.3d"]
source: model-labelled
players:
  Alice: {battlefield: [Blood Artist, 5 Grizzly Bears]}
  Bob: {}
actions:
  - {cast: Wrath of God}
expect:
  outcomes:
    - {Bob: {life: 20}}
    - {Bob: {life: 19}}
    - {Bob: {life: 18}}
    - {Bob: {life: 17}}
    - {Bob: {life: 16}}
    - {Bob: {life: 15}}
    - {Bob: {life: 14}}
---
name: a delayed trigger made in the end step waits for the next
rules: ["513.2", "603.7"]
source: model-labelled
players:
  Alice: {}
  Bob: {battlefield: [Grizzly Bears]}
turn: {player: Alice, step: end}
actions:
  - {cast: Otherworldly Journey, targets: [Grizzly Bears]}
  - {advance: main2}
expect:
  outcomes:
    - {Grizzly Bears: {zone: exile}}
---
name: a delayed trigger returns the card at the end step
rules: ["603.7"]
source: model-labelled
players:
  Alice: {}
  Bob: {battlefield: [Grizzly Bears]}
actions:
  - {cast: Flickerwisp, choices: [Grizzly Bears]}
  - {advance: end}
expect:
  outcomes:
    - {Grizzly Bears: {zone: battlefield, controller: Bob}}
---
name: a delayed trigger loses a creature that was flickered
rules: ["603.7c"]
source: model-labelled
players:
  Alice: {battlefield: [Sneak Attack], hand: [Hill Giant], pool: R}
  Bob: {}
actions:
  - {activate: Sneak Attack, choices: [accept]}
  - {cast: Cloudshift, targets: [Hill Giant]}
  - {advance: end}
expect:
  outcomes:
    - {Hill Giant: {zone: battlefield}}
---
name: a reflexive trigger picks its target after the sacrifice
rules: ["603.12"]
source: model-labelled
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {}
actions:
  - {cast: Heart-Piercer Manticore, choices: [Bob]}
expect:
  outcomes:
    - {Bob: {life: 18}, Grizzly Bears: {zone: graveyard}}
    - {Bob: {life: 20}, Grizzly Bears: {zone: battlefield}}
---
name: a drain loop ends with the game
rules: ["104.1"]
source: model-labelled
players:
  Alice: {battlefield: [Sanguine Bond, Exquisite Blood]}
  Bob: {}
actions:
  - {effect: You gain 1 life.}
expect:
  outcomes:
    - {Bob: {life: 0, lost: true}, Alice: {life: 40}}
---
name: oblivion ring removed in response exiles for good
rules: ["607.2a"]
source: model-labelled
players:
  Alice: {}
  Bob: {battlefield: [Grizzly Bears]}
actions:
  - {cast: Oblivion Ring, hold: true}
  - {resolve: true}
  - {cast: Disenchant, targets: [Oblivion Ring]}
expect:
  outcomes:
    - {Grizzly Bears: {zone: exile}}
---
name: banishing light removed in response exiles nothing
rules: ["610.3a"]
source: model-labelled
players:
  Alice: {}
  Bob: {battlefield: [Grizzly Bears]}
actions:
  - {cast: Banishing Light, hold: true}
  - {resolve: true}
  - {cast: Disenchant, targets: [Banishing Light]}
expect:
  outcomes:
    - {Grizzly Bears: {zone: battlefield}}
---
name: the legend rule and a death are one event
rules: ["704.3", "603.10a"]
source: model-labelled
players:
  Alice: {battlefield: [{card: "Isamaru, Hound of Konda", id: one}, {card: "Isamaru, Hound of Konda", id: two}, {card: Zulaport Cutthroat, damage: 1}]}
  Bob: {}
expect:
  outcomes:
    - {Bob: {life: 18}, Alice: {battlefield: 1}}
---
name: the legend that is kept may be the one that dies of damage
rules: ["704.3", "704.5j"]
source: model-labelled
players:
  Alice: {battlefield: [{card: "Isamaru, Hound of Konda", id: one, damage: 2}, {card: "Isamaru, Hound of Konda", id: two}]}
  Bob: {}
expect:
  outcomes:
    - {Alice: {battlefield: 1}}
    - {Alice: {battlefield: 0}}
---
name: undying sees the counter that would have been cancelled
rules: ["704.8", "704.5q"]
source: model-labelled
players:
  Alice: {battlefield: [{card: Young Wolf, counters: {+1/+1: 1}}]}
  Bob: {}
actions:
  - {effect: Put two -1/-1 counters on target creature.}
expect:
  outcomes:
    - {Young Wolf: {zone: graveyard}}
---
name: cancelled counters let persist work again
rules: ["704.5q"]
source: model-labelled
players:
  Alice: {battlefield: [{card: Kitchen Finks, counters: {-1/-1: 1, +1/+1: 1}}]}
  Bob: {}
actions:
  - {cast: Murder}
expect:
  outcomes:
    - {Kitchen Finks: {zone: battlefield, counters: {-1/-1: 1}}}
---
name: a lord's death kills the damaged creature in the next check
rules: ["704.3"]
source: model-labelled
players:
  Alice: {battlefield: [Elvish Archdruid, Llanowar Elves]}
  Bob: {}
actions:
  - {cast: Electrickery, by: Bob, targets: [Llanowar Elves]}
  - {cast: Shock, by: Bob, targets: [Elvish Archdruid]}
expect:
  outcomes:
    - {Alice: {battlefield: 0}}
---
name: platinum angel's controller loses once it has died
rules: ["704.3"]
source: model-labelled
players:
  Alice: {life: 2, battlefield: [Platinum Angel]}
  Bob: {}
actions:
  - {effect: This creature deals 4 damage to each creature and each player., source: Platinum Angel}
expect:
  outcomes:
    - {Alice: {lost: true}, Platinum Angel: {zone: graveyard}}
---
name: the newer world stays
rules: ["704.5k"]
source: model-labelled
players:
  Alice: {}
  Bob: {battlefield: [Concordant Crossroads]}
actions:
  - {cast: Gravity Sphere}
expect:
  outcomes:
    - {Concordant Crossroads: {zone: graveyard}, Gravity Sphere: {zone: battlefield}}
---
name: worlds that enter together both go
rules: ["704.5k"]
source: model-labelled
players:
  Alice: {graveyard: [Concordant Crossroads, Gravity Sphere]}
  Bob: {}
actions:
  - {effect: Return all enchantment cards from your graveyard to the battlefield.}
expect:
  outcomes:
    - {Alice: {battlefield: 0}}
---
name: until your next turn lasts through the other turns
rules: ["611.2a"]
source: model-labelled
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {}
actions:
  - {effect: Target creature gets +2/+2 until your next turn.}
  - {advance: end, player: Bob}
expect:
  outcomes:
    - {Grizzly Bears: {power: 4}}
---
name: until the end of your next turn lasts that long
rules: ["611.2a"]
source: model-labelled
players:
  Alice: {library: [Shock, Opt, Forest, Forest]}
  Bob: {}
actions:
  - {cast: Light Up the Stage}
  - {advance: upkeep}
  - {advance: end, player: Alice}
  - {cast: Shock, targets: [Bob]}
  - {advance: upkeep}
  - {cast: Opt, by: Alice}
expect: {illegal: true}
---
name: until end of combat is over in the second main phase
rules: ["511.3"]
source: model-labelled
players:
  Alice: {battlefield: [Jade Statue], pool: CC}
  Bob: {}
turn: {player: Alice, step: begin_combat}
actions:
  - {activate: Jade Statue}
  - {attack: {Jade Statue: Bob}}
  - {advance: main2}
expect:
  outcomes:
    - {Bob: {life: 17}, Jade Statue: {power: null}}
---
name: for as long as ends with its source
rules: ["611.2b"]
source: model-labelled
players:
  Alice: {}
  Bob: {battlefield: [Hill Giant]}
actions:
  - {cast: Sower of Temptation, choices: [Hill Giant]}
  - {cast: Shock, by: Bob, targets: [Sower of Temptation]}
expect:
  outcomes:
    - {Hill Giant: {controller: Bob}}
---
name: a frozen creature misses one untap step
rules: ["502.3"]
source: model-labelled
players:
  Alice: {}
  Bob: {battlefield: [Hill Giant]}
actions:
  - {cast: Frost Lynx}
  - {advance: main1}
expect:
  outcomes:
    - {Hill Giant: {tapped: true}}
---
name: damage and a bonus wear off together
rules: ["514.2"]
source: model-labelled
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {}
actions:
  - {cast: Giant Growth}
  - {cast: Lightning Bolt, targets: [Grizzly Bears]}
  - {advance: upkeep}
expect:
  outcomes:
    - {Grizzly Bears: {zone: battlefield, damage: 0, power: 2}}
---
name: a skipped draw step draws nothing and triggers nothing
rules: ["614.10"]
source: model-labelled
players:
  Alice: {battlefield: [Yawgmoth's Bargain, Howling Mine]}
  Bob: {}
turn: {player: Alice, step: upkeep}
actions:
  - {advance: main1}
expect:
  outcomes:
    - {Alice: {hand: 0}}
---
name: drawing from an empty library loses
rules: ["704.5b"]
source: model-labelled
players:
  Alice: {}
  Bob: {library: []}
actions:
  - {advance: main1}
expect:
  outcomes:
    - {Bob: {lost: true}}
---
name: mana empties between steps
rules: ["500.5"]
source: model-labelled
players:
  Alice: {pool: GG}
  Bob: {}
actions:
  - {advance: begin_combat}
expect:
  outcomes:
    - {Alice: {pool: ""}}
---
name: a saga runs through its chapters and is sacrificed
rules: ["714.3c", "714.4"]
source: model-labelled
players:
  Alice: {}
  Bob: {}
actions:
  - {cast: History of Benalia}
  - {advance: main1, player: Alice}
  - {advance: main1, player: Alice}
  - {attack: {Knight: Bob, Knight#2: Bob}}
  - {advance: main2}
expect:
  outcomes:
    - {History of Benalia: {zone: graveyard}, Bob: {life: 12}}
---
name: doubled lore counters trigger two chapters
rules: ["714.2b"]
source: model-labelled
players:
  Alice: {battlefield: [Doubling Season]}
  Bob: {}
actions:
  - {cast: History of Benalia}
expect:
  outcomes:
    - {Alice: {battlefield: {Knight: 4}}}
---
name: a saga returns transformed as a new creature
rules: ["712.14a"]
source: model-labelled
players:
  Alice: {battlefield: [{card: Jugan Defends the Temple, id: saga, counters: {lore: 2}}]}
  Bob: {}
turn: {player: Alice, step: draw}
actions:
  - {advance: main1}
expect:
  outcomes:
    - {saga: {name: Remnant of the Rising Star, counters: {lore: 0}}}
---
name: a coin has two outcomes
rules: ["705.1"]
source: model-labelled
players:
  Alice: {battlefield: [Mana Crypt]}
  Bob: {}
turn: {player: Bob, step: end}
actions:
  - {advance: upkeep}
expect:
  outcomes:
    - {Alice: {life: 20}}
    - {Alice: {life: 17}}
---
name: a die has an outcome for each face
rules: ["706.1"]
source: model-labelled
players:
  Alice: {}
  Bob: {}
actions:
  - {effect: Roll a d4. You gain life equal to the result.}
expect:
  outcomes:
    - {Alice: {life: 21}}
    - {Alice: {life: 22}}
    - {Alice: {life: 23}}
    - {Alice: {life: 24}}
---
name: a transformed permanent keeps its counters and damage
rules: ["712.18"]
source: model-labelled
players:
  Alice: {battlefield: [{card: Kessig Prowler, counters: {+1/+1: 1}, damage: 1}], pool: GGGGG}
  Bob: {}
actions:
  - {activate: Kessig Prowler}
expect:
  outcomes:
    - {Kessig Prowler: {name: Sinuous Predator, power: 5, damage: 1}}
---
name: a copy until end of turn wears off
rules: ["707.4", "514.2"]
source: model-labelled
players:
  Alice: {battlefield: [Mirage Mirror, Hill Giant], pool: CC}
  Bob: {}
actions:
  - {activate: Mirage Mirror, targets: [Hill Giant]}
  - {attack: {Mirage Mirror: Bob}}
  - {advance: upkeep}
expect:
  outcomes:
    - {Bob: {life: 17}, Mirage Mirror: {name: Mirage Mirror}}
---
name: a delayed trigger does not target what it refers to
rules: ["603.7", "115.10a"]
source: model-labelled
players:
  Alice: {}
  Bob: {battlefield: [Grizzly Bears]}
actions:
  - {cast: Otherworldly Journey, targets: [Grizzly Bears]}
  - {advance: end}
expect:
  outcomes:
    - {Grizzly Bears: {zone: battlefield, power: 3}}
---
name: an aura's controller keeps it when the creature is stolen
rules: ["303.4e"]
source: model-labelled
players:
  Alice: {}
  Bob: {battlefield: [Grizzly Bears, {card: Rancor, attached_to: Grizzly Bears}]}
actions:
  - {cast: Control Magic, targets: [Grizzly Bears]}
  - {cast: Murder}
expect:
  outcomes:
    - {Rancor: {zone: hand}, Bob: {hand: 1}, Control Magic: {zone: graveyard}}
---
name: a state trigger fires once the state holds
rules: ["603.8"]
source: model-labelled
players:
  Alice: {battlefield: [Emperor Crocodile, Grizzly Bears]}
  Bob: {}
actions:
  - {cast: Shock, targets: [Grizzly Bears]}
expect:
  outcomes:
    - {Emperor Crocodile: {zone: graveyard}}
---
name: a saga that gets a counter late is sacrificed after its chapter
rules: ["714.4"]
source: model-labelled
players:
  Alice: {battlefield: [{card: History of Benalia, id: saga, counters: {lore: 2}}]}
  Bob: {}
actions:
  - {effect: Proliferate., choices: [saga], hold: true}
expect:
  outcomes:
    - {saga: {zone: battlefield, counters: {lore: 3}}}
---
name: a modal trigger chooses among its legal modes
rules: ["603.3c"]
source: model-labelled
players:
  Alice: {}
  Bob: {}
actions:
  - {cast: Knight of Autumn}
expect:
  outcomes:
    - {Alice: {life: 24}, Knight of Autumn: {power: 2}}
    - {Alice: {life: 20}, Knight of Autumn: {power: 4}}
---
name: a trigger divides its damage as it goes on the stack
rules: ["603.3d"]
source: model-labelled
players:
  Alice: {}
  Bob: {battlefield: [Llanowar Elves]}
actions:
  - {cast: Inferno Titan, choices: [Bob, Llanowar Elves]}
expect:
  outcomes:
    - {Bob: {life: 18}}
    - {Bob: {life: 19}}
---
name: one player's triggers resolve in either order
rules: ["603.3b"]
source: model-labelled
players:
  Alice: {battlefield: [Phyrexian Arena, Ivory Tower], hand: [4 Forest]}
  Bob: {}
turn: {player: Bob, step: end}
actions:
  - {advance: upkeep}
expect:
  outcomes:
    - {Alice: {life: 19}}
    - {Alice: {life: 20}}
---
name: a trigger in the cleanup step brings a second one
rules: ["514.3a"]
source: model-labelled
cards:
  - name: Restless Archive
    type_line: Enchantment
    oracle_text: Whenever you discard a card, creatures you control get +1/+1 until end of turn.
players:
  Alice: {hand: [8 Unknown], battlefield: [Restless Archive, Grizzly Bears]}
  Bob: {}
actions:
  - {advance: upkeep}
expect:
  outcomes:
    - {Alice: {hand: 7}, Grizzly Bears: {power: 2}}
