name: barrensteppe siege grows every creature or takes one in revenge
rules: ["614.12c"]
source: model-labelled
players:
  Alice: {battlefield: [Grizzly Bears, Mogg Fanatic]}
  Bob: {battlefield: [Hill Giant]}
actions:
  - {cast: Barrensteppe Siege}
  - {activate: Mogg Fanatic, targets: [Bob]}
  - {advance: end}
expect:
  outcomes:
    - {Barrensteppe Siege: {chosen: Abzan}, Grizzly Bears: {power: 3}, Hill Giant: {zone: battlefield}}
    - {Barrensteppe Siege: {chosen: Mardu}, Grizzly Bears: {power: 2}, Hill Giant: {zone: graveyard}}
---
name: battle of hoover dam returns a creature or grows one
rules: ["614.12c"]
source: model-labelled
players:
  Alice: {battlefield: [Grizzly Bears, Llanowar Elves]}
  Bob: {}
actions:
  - {cast: Battle of Hoover Dam}
  - {cast: Shock, targets: [Llanowar Elves]}
  - {advance: end}
expect:
  outcomes:
    - {Llanowar Elves: {zone: battlefield}, Grizzly Bears: {power: 2}}
    - {Llanowar Elves: {zone: graveyard}, Grizzly Bears: {power: 4}}
---
name: citadel siege on dragons taps a creature of the player whose turn it is
rules: ["614.12c"]
source: model-labelled
players:
  Alice: {battlefield: [{card: Citadel Siege, chosen: Dragons}]}
  Bob: {battlefield: [Grizzly Bears]}
  Cara: {battlefield: [Hill Giant]}
turn: {player: Cara}
actions:
  - {advance: begin_combat}
expect:
  outcomes:
    - {Grizzly Bears: {tapped: false}, Hill Giant: {tapped: true}}
---
name: frostcliff siege draws for each player hit or pumps
rules: ["603.2c"]
source: model-labelled
players:
  Alice: {battlefield: [Grizzly Bears, Hill Giant, Llanowar Elves]}
  Bob: {}
  Cara: {}
actions:
  - {cast: Frostcliff Siege}
  - {attack: {Grizzly Bears: Bob, Llanowar Elves: Bob, Hill Giant: Cara}}
  - {advance: main2}
expect:
  outcomes:
    - {Alice: {hand: 2}, Bob: {life: 17}}
    - {Alice: {hand: 0}, Bob: {life: 15}}
---
name: hollowmurk siege draws once a turn or grows an attacker
rules: ["603.2h"]
source: model-labelled
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {}
actions:
  - {cast: Hollowmurk Siege}
  - {cast: Battlegrowth}
  - {effect: Put a +1/+1 counter on target creature.}
  - {attack: {Grizzly Bears: Bob}}
expect:
  outcomes:
    - {Alice: {hand: 1}, Grizzly Bears: {power: 4}}
    - {Alice: {hand: 0}, Grizzly Bears: {power: 5}}
---
name: monastery siege on dragons taxes a spell once
rules: ["601.2f"]
source: model-labelled
players:
  Alice: {pool: RRRRR}
  Bob: {battlefield: [{card: Monastery Siege, chosen: Dragons}, Grizzly Bears]}
actions:
  - {cast: Arc Lightning, targets: [Bob, Grizzly Bears], divide: [1, 2], pay: true}
expect:
  outcomes:
    - {Alice: {pool: ""}, Bob: {life: 19}}
---
name: phenomenon investigators makes a horror or trades itself for a card
rules: ["614.12c"]
source: model-labelled
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {}
actions:
  - {cast: Phenomenon Investigators}
  - {cast: Shock, targets: [Grizzly Bears]}
  - {advance: end, choices: [accept]}
expect:
  outcomes:
    - {Alice: {battlefield: {Horror: 1}, hand: 0}}
    - {Alice: {battlefield: {Horror: 0}, hand: 2}}
---
name: struggle for project purity shares cards or hands out rad counters
rules: ["614.12c"]
source: model-labelled
players:
  Alice: {}
  Bob: {battlefield: [Grizzly Bears, Hill Giant]}
actions:
  - {cast: Struggle for Project Purity}
  - {advance: main1}
  - {attack: {Grizzly Bears: Alice, Hill Giant: Alice}}
  - {advance: upkeep}
expect:
  outcomes:
    - {Alice: {hand: 1}, Bob: {hand: 2, counters: {rad: 0}}}
    - {Alice: {hand: 0}, Bob: {hand: 1, counters: {rad: 4}}}
---
name: windcrag siege doubles an attack trigger or makes a goblin
rules: ["603.2d"]
source: model-labelled
players:
  Alice: {battlefield: [Leeching Sliver]}
  Bob: {}
actions:
  - {cast: Windcrag Siege}
  - {attack: {Leeching Sliver: Bob}}
  - {advance: upkeep, player: Alice}
expect:
  outcomes:
    - {Bob: {life: 17}, Alice: {battlefield: {Goblin: 0}}}
    - {Bob: {life: 18}, Alice: {battlefield: {Goblin: 1}}}
---
name: outpost siege on dragons sees creatures that leave with it
rules: ["603.10a"]
source: model-labelled
players:
  Alice: {battlefield: [{card: Outpost Siege, chosen: Dragons}, Grizzly Bears, {token: 1/1 white Soldier creature, count: 2}]}
  Bob: {}
actions:
  - {cast: Planar Cleansing, choices: [Bob]}
expect:
  outcomes:
    - {Bob: {life: 17}}
---
name: a stolen outpost siege keeps its word and serves the thief
rules: ["614.12c"]
source: model-labelled
players:
  Alice: {battlefield: [{card: Outpost Siege, chosen: Khans}]}
  Bob: {library: [Think Twice, Forest]}
actions:
  - {effect: Gain control of target enchantment., by: Bob}
  - {advance: upkeep}
  - {cast: Think Twice}
expect:
  outcomes:
    - {Think Twice: {zone: graveyard}, Bob: {hand: 1}}
---
name: the card exiled for khans is not the opponent's to play
rules: ["601.3"]
source: model-labelled
players:
  Alice: {battlefield: [{card: Outpost Siege, chosen: Khans}], library: [Opt, Forest]}
  Bob: {}
turn: {player: Bob, step: end}
actions:
  - {advance: upkeep}
  - {cast: Opt, by: Bob}
expect: {illegal: true}
---
name: a token copy of an anchor card chooses for itself
rules: ["707.6"]
source: model-labelled
players:
  Alice: {battlefield: [{card: Palace Siege, chosen: Khans}]}
  Bob: {}
turn: {player: Bob, step: end}
actions:
  - {effect: Create a token that's a copy of target enchantment., by: Alice}
  - {advance: upkeep}
expect:
  outcomes:
    - {Bob: {life: 20}}
    - {Bob: {life: 18}}
