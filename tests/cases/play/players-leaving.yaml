name: both players lose at once
rules: ["104.4a"]
source: model-labelled
players:
  Alice: {life: 3}
  Bob: {life: 4}
actions:
  - {cast: Flame Rift}
expect:
  outcomes:
    - {Alice: {lost: true}, Bob: {lost: true}}
---
name: a player who leaves takes their cards and gives back what they stole
rules: ["800.4a"]
source: model-labelled
players:
  Alice: {battlefield: [{card: Hill Giant, owner: Bob}, {card: Control Magic, attached_to: Hill Giant}, {card: Grizzly Bears, owner: Cara}]}
  Bob: {battlefield: [{card: Sol Ring, owner: Alice}]}
  Cara: {}
actions:
  - {concede: Alice}
expect:
  outcomes:
    - {Hill Giant: {controller: Bob}, Sol Ring: {zone: gone}, Grizzly Bears: {zone: exile}}
---
name: a creature borrowed for the turn goes home when the borrower leaves
rules: ["800.4a"]
source: model-labelled
players:
  Alice: {}
  Bob: {battlefield: [Hill Giant]}
  Cara: {}
actions:
  - {cast: Act of Treason, targets: [Hill Giant]}
  - {concede: Alice}
expect:
  outcomes:
    - {Hill Giant: {controller: Bob}}
---
name: a spell leaves the game with its owner
rules: ["800.4a"]
source: model-labelled
players:
  Alice: {}
  Bob: {}
  Cara: {}
actions:
  - {cast: Lightning Bolt, targets: [Bob], hold: true}
  - {concede: Alice}
  - {advance: main1}
expect:
  outcomes:
    - {Bob: {life: 20, hand: 1}}
---
name: a departed player's turn is passed over
rules: ["800.4k"]
source: model-labelled
players:
  Alice: {}
  Bob: {}
  Cara: {}
actions:
  - {concede: Bob}
  - {advance: main1}
expect:
  outcomes:
    - {Cara: {hand: 1}}
---
name: a permission for a departed player's next turn ends when it would begin
rules: ["800.4m"]
source: model-labelled
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {}
  Cara: {}
actions:
  - {effect: Target creature gets +2/+2 until the end of your next turn., by: Bob}
  - {concede: Bob}
  - {advance: upkeep}
expect:
  outcomes:
    - {Grizzly Bears: {power: 2}}
---
name: a card exiled by a departed player's banishing light comes back
rules: ["610.3", "800.4a"]
source: model-labelled
players:
  Alice: {}
  Bob: {battlefield: [Grizzly Bears]}
  Cara: {}
actions:
  - {cast: Banishing Light}
  - {concede: Alice}
expect:
  outcomes:
    - {Grizzly Bears: {zone: battlefield}}
---
name: a card exiled by a departed player's oblivion ring stays
rules: ["800.4a", "800.4d"]
source: model-labelled
players:
  Alice: {}
  Bob: {battlefield: [Grizzly Bears]}
  Cara: {}
actions:
  - {cast: Oblivion Ring}
  - {concede: Alice}
expect:
  outcomes:
    - {Grizzly Bears: {zone: exile}}
---
name: an aura on a departed player's creature goes to the graveyard
rules: ["704.5m"]
source: model-labelled
players:
  Alice: {battlefield: [{card: Pacifism, attached_to: Grizzly Bears}]}
  Bob: {battlefield: [Grizzly Bears]}
  Cara: {}
actions:
  - {concede: Bob}
expect:
  outcomes:
    - {Pacifism: {zone: graveyard}}
---
name: a player who loses triggers nothing with what dies with them
rules: ["800.4d"]
source: model-labelled
players:
  Alice: {life: 2, battlefield: [Zulaport Cutthroat]}
  Bob: {}
  Cara: {}
actions:
  - {effect: This creature deals 2 damage to each creature and each player., source: Zulaport Cutthroat}
expect:
  outcomes:
    - {Alice: {lost: true}, Bob: {life: 18}}
---
name: the monarch who is killed passes the crown to the attacker
rules: ["725.4"]
source: model-labelled
players:
  Alice: {battlefield: [Hill Giant]}
  Bob: {life: 2, monarch: true}
  Cara: {}
actions:
  - {attack: {Hill Giant: Bob}}
  - {advance: end}
expect:
  outcomes:
    - {Alice: {monarch: true, hand: 1}}
