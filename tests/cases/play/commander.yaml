name: commander tax is two for each earlier cast
rules: ["903.8"]
source: model-labelled
players:
  Alice: {pool: WWWWWW, command: [{card: "Isamaru, Hound of Konda", id: dog, times_cast: 2}]}
  Bob: {}
actions:
  - {cast: dog, pay: true}
expect:
  outcomes:
    - {dog: {zone: battlefield, times_cast: 3}, Alice: {pool: W}}
---
name: a commander cast from the hand pays no tax
rules: ["903.8"]
source: model-labelled
players:
  Alice: {pool: W, hand: [{card: "Isamaru, Hound of Konda", id: dog, commander: true, times_cast: 2}]}
  Bob: {}
actions:
  - {cast: dog, pay: true}
expect:
  outcomes:
    - {dog: {zone: battlefield, times_cast: 2}}
---
name: a dead commander may go home
rules: ["903.9a"]
source: model-labelled
players:
  Alice: {battlefield: [{card: "Isamaru, Hound of Konda", id: dog, commander: true}, Zulaport Cutthroat]}
  Bob: {}
actions:
  - {cast: Shock, targets: [dog]}
expect:
  outcomes:
    - {dog: {zone: command}, Bob: {life: 19}}
    - {dog: {zone: graveyard}, Bob: {life: 19}}
---
name: a bounced commander may go home instead
rules: ["903.9b"]
source: model-labelled
players:
  Alice: {battlefield: [{card: "Isamaru, Hound of Konda", id: dog, commander: true}]}
  Bob: {}
actions:
  - {cast: Unsummon, by: Bob}
expect:
  outcomes:
    - {dog: {zone: command}}
    - {dog: {zone: hand}}
---
name: a countered commander costs more the next time
rules: ["903.8", "903.9a"]
source: model-labelled
players:
  Alice: {pool: WWW, command: [{card: "Isamaru, Hound of Konda", id: dog}]}
  Bob: {}
actions:
  - {cast: dog, pay: true, hold: true}
  - {cast: Counterspell, by: Bob, choices: [accept]}
  - {cast: dog, pay: true}
expect: {illegal: true}
---
name: twenty-one damage from one commander loses
rules: ["704.6c"]
source: model-labelled
players:
  Alice: {battlefield: [{card: "Isamaru, Hound of Konda", id: dog, commander: true}]}
  Bob: {life: 40, commander_damage: {dog: 19}}
  Cara: {life: 40}
actions:
  - {attack: {dog: Bob}}
  - {advance: main2}
expect:
  outcomes:
    - {Bob: {life: 38, lost: true}}
---
name: damage from two commanders is not added up
rules: ["903.10a"]
source: model-labelled
players:
  Alice: {battlefield: [{card: "Isamaru, Hound of Konda", id: dog, commander: true}, {card: "Ragavan, Nimble Pilferer", id: ape, commander: true}]}
  Bob: {life: 40, commander_damage: {ape: 20}}
actions:
  - {attack: {dog: Bob}}
  - {advance: main2}
expect:
  outcomes:
    - {Bob: {lost: false}}
---
name: a copy of a commander deals no commander damage
rules: ["903.3"]
source: model-labelled
players:
  Alice: {battlefield: [{card: Clone, copy_of: "Isamaru, Hound of Konda"}]}
  Bob: {command: [{card: "Isamaru, Hound of Konda", id: dog}], commander_damage: {dog: 20}}
actions:
  - {attack: {Clone: Bob}}
  - {advance: main2}
expect:
  outcomes:
    - {Bob: {life: 18, lost: false}}
---
name: the monarch draws at the end of their turn
rules: ["725.2"]
source: model-labelled
players:
  Alice: {monarch: true}
  Bob: {}
actions:
  - {advance: end}
expect:
  outcomes:
    - {Alice: {hand: 1}}
---
name: combat damage takes the crown
rules: ["725.2"]
source: model-labelled
players:
  Alice: {battlefield: [Grizzly Bears, Hill Giant]}
  Bob: {monarch: true}
actions:
  - {attack: {Grizzly Bears: Bob, Hill Giant: Bob}}
  - {advance: end}
expect:
  outcomes:
    - {Alice: {monarch: true, hand: 1}, Bob: {monarch: false}}
---
name: the crown of a player who leaves goes to the active player
rules: ["725.4"]
source: model-labelled
players:
  Alice: {}
  Bob: {}
  Cara: {monarch: true}
actions:
  - {concede: Cara}
expect:
  outcomes:
    - {Alice: {monarch: true}}
---
name: an emblem is stated by the card that made it
rules: ["114.4"]
source: model-labelled
players:
  Alice: {battlefield: [Grizzly Bears], emblems: ["Elspeth, Sun's Champion", "Elspeth, Sun's Champion"]}
  Bob: {}
actions:
  - {advance: end}
expect:
  outcomes:
    - {Grizzly Bears: {power: 6}}
---
name: two alike emblems both trigger
rules: ["114.4"]
source: model-labelled
players:
  Alice: {emblems: ["At the beginning of your end step, you gain 1 life.", "At the beginning of your end step, you gain 1 life."]}
  Bob: {}
actions:
  - {advance: main2}
  - {advance: end}
expect:
  outcomes:
    - {Alice: {life: 22}}
---
name: an emblem outlasts its planeswalker
rules: ["114.2"]
source: model-labelled
players:
  Alice: {battlefield: [Grizzly Bears, {card: "Elspeth, Sun's Champion", id: elspeth, counters: {loyalty: 7}}]}
  Bob: {}
actions:
  - {activate: elspeth, ability: 3}
  - {cast: Hill Giant}
expect:
  outcomes:
    - {elspeth: {zone: graveyard}, Hill Giant: {power: 5}, Alice: {command: 0}}
---
name: a class gains its next level
rules: ["716.2a"]
source: model-labelled
players:
  Alice: {pool: UUUUU, battlefield: [{card: Wizard Class, level: 2}, Grizzly Bears]}
  Bob: {}
actions:
  - {activate: Wizard Class}
  - {cast: Divination}
expect:
  outcomes:
    - {Wizard Class: {level: 3}, Grizzly Bears: {power: 4}}
---
name: a class cannot skip a level
rules: ["716.2a"]
source: model-labelled
players:
  Alice: {pool: UUUUU, battlefield: [Wizard Class]}
  Bob: {}
actions:
  - {activate: Wizard Class, ability: 2}
expect: {illegal: true}
---
name: a commander bounced from the stack may go home
rules: ["903.9b"]
source: model-labelled
players:
  Alice: {command: [{card: "Isamaru, Hound of Konda", id: dog}]}
  Bob: {}
actions:
  - {cast: dog, hold: true}
  - {cast: Unsubstantiate, by: Bob, targets: [dog]}
expect:
  outcomes:
    - {dog: {zone: hand, times_cast: 1}}
    - {dog: {zone: command, times_cast: 1}}
---
name: a stolen commander deals commander damage to its owner
rules: ["903.10a"]
source: model-labelled
players:
  Alice: {battlefield: [{card: "Isamaru, Hound of Konda", id: dog, commander: true, owner: Bob}]}
  Bob: {life: 40, commander_damage: {dog: 20}}
actions:
  - {attack: {dog: Bob}}
  - {advance: main2}
expect:
  outcomes:
    - {Bob: {lost: true}}
