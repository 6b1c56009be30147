name: a token made for the turn is exiled at the end step
rules: ["603.7"]
source: model-labelled
players:
  Alice: {battlefield: ["Kiki-Jiki, Mirror Breaker", Hill Giant]}
  Bob: {}
actions:
  - {activate: "Kiki-Jiki, Mirror Breaker", targets: [Hill Giant]}
  - {attack: {Hill Giant: Bob, Hill Giant#2: Bob}}
  - {advance: end}
expect:
  outcomes:
    - {Bob: {life: 14}, Alice: {battlefield: 2}}
---
name: a token group is split by a pump spell
rules: ["115.1"]
source: model-labelled
players:
  Alice: {battlefield: [{token: 1/1 white Soldier creature, id: Soldier, count: 3}]}
  Bob: {}
actions:
  - {attack: {Soldier: Bob}}
  - {cast: Giant Growth, targets: [Soldier]}
  - {advance: main2}
expect:
  outcomes:
    - {Bob: {life: 14}}
---
name: one of a pumped group is blocked
rules: ["509.1a"]
source: model-labelled
players:
  Alice: {battlefield: [{token: 1/1 white Soldier creature, id: Soldier, count: 3}]}
  Bob: {battlefield: [Hill Giant]}
actions:
  - {cast: Overrun}
  - {attack: {Soldier: Bob}}
  - {block: {Hill Giant: Soldier}}
  - {advance: main2}
expect:
  outcomes:
    - {Bob: {life: 11}, Hill Giant: {zone: graveyard}}
    - {Bob: {life: 12}, Hill Giant: {zone: graveyard}}
---
name: two of one group fight
rules: ["701.14a"]
source: model-labelled
players:
  Alice: {battlefield: [{token: 3/3 green Beast creature, id: Beast, count: 3}]}
  Bob: {}
actions:
  - {effect: Target creature fights another target creature., targets: [Beast, Beast#2]}
expect:
  outcomes:
    - {Alice: {battlefield: 1}}
---
name: a group named for both targets of a fight gives two tokens
rules: ["115.3"]
source: model-labelled
players:
  Alice: {battlefield: [{token: 3/3 green Beast creature, id: Beast, count: 3}]}
  Bob: {}
actions:
  - {effect: Target creature fights another target creature., targets: [Beast, Beast]}
expect:
  outcomes:
    - {Alice: {battlefield: 1}}
---
name: an equipment picks one of a group
rules: ["702.6a"]
source: model-labelled
players:
  Alice: {pool: C, battlefield: [Bonesplitter, {token: 1/1 white Soldier creature, id: Soldier, count: 3}]}
  Bob: {}
actions:
  - {activate: Bonesplitter}
  - {attack: {Soldier: Bob, Soldier#2: Bob}}
  - {advance: main2}
expect:
  outcomes:
    - {Bob: {life: 15}}
---
name: legendary tokens are cut to one
rules: ["704.5j"]
source: model-labelled
players:
  Alice: {battlefield: ["Isamaru, Hound of Konda"]}
  Bob: {}
actions:
  - {cast: Rite of Replication, kicked: true}
expect:
  outcomes:
    - {Alice: {battlefield: 1}}
