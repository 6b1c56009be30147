# Model-labelled: each answer was worked out from the rules and the card text.
name: sunburst counts the colors paid
rules: [702.44a]
source: derived
players:
  Alice: {pool: WU}
  Bob: {}
actions:
- {cast: Pentad Prism, pay: true}
expect:
  outcomes:
  - Pentad Prism:
      counters: {charge: 2}
---
name: amplify counts the cards shown
rules: [702.38a]
source: derived
players:
  Alice:
    hand: [Shivan Dragon, Forest]
  Bob: {}
actions:
- {cast: Kilnmouth Dragon}
expect:
  outcomes:
  - Kilnmouth Dragon:
      counters: {+1/+1: 0}
  - Kilnmouth Dragon:
      counters: {+1/+1: 3}
---
name: tribute is the choice of an opponent
rules: [702.104a]
source: derived
players:
  Alice: {}
  Bob: {}
actions:
- {cast: Fanatic of Xenagos}
expect:
  outcomes:
  - Fanatic of Xenagos:
      counters: {+1/+1: 0}
  - Fanatic of Xenagos:
      counters: {+1/+1: 1}
---
name: quarum trench gnomes takes only the white
rules: [106.12b]
source: derived
players:
  Alice:
    battlefield: [Quarum Trench Gnomes]
  Bob:
    battlefield: [Tundra]
actions:
- activate: Quarum Trench Gnomes
  targets: [Tundra]
expect:
  outcomes:
  - Tundra: {could_produce: UC}
---
name: price of glory spares the active player
rules: [106.12a]
source: derived
players:
  Alice:
    battlefield: [Price of Glory, Forest]
  Bob:
    battlefield: [Island]
actions:
- {tap_for_mana: Forest}
- {tap_for_mana: Island}
expect:
  outcomes:
  - Forest: {zone: battlefield}
    Island: {zone: graveyard}
---
name: a spell with ascend gives the blessing
rules: [702.131a]
source: derived
players:
  Alice:
    battlefield: [10 Island]
  Bob: {}
actions:
- {cast: Secrets of the Golden City}
expect:
  outcomes:
  - Alice: {hand: 3}
---
name: reflect damage is doubled once
rules: ['614.5']
source: derived
players:
  Alice:
    battlefield: [Furnace of Rath]
  Bob: {}
actions:
- cast: Lightning Bolt
  targets: [Bob]
  hold: true
- cast: Reflect Damage
  by: Bob
  choices: [Lightning Bolt]
expect:
  outcomes:
  - Alice: {life: 14}
    Bob: {life: 20}
---
name: harsh judgment sends a spell back
rules: ['614.9']
source: derived
players:
  Alice: {}
  Bob:
    battlefield:
    - {card: Harsh Judgment, chosen: red}
actions:
- cast: Lightning Bolt
  targets: [Bob]
expect:
  outcomes:
  - Alice: {life: 17}
    Bob: {life: 20}
---
name: refraction trap deals what it prevents
rules: ['615.5']
source: derived
players:
  Alice: {}
  Bob: {}
actions:
- cast: Lava Axe
  targets: [Bob]
  hold: true
- cast: Refraction Trap
  by: Bob
  targets: [Alice]
  choices: [Lava Axe]
expect:
  outcomes:
  - Alice: {life: 17}
    Bob: {life: 18}
---
name: story circle stops a source of its color
rules: ['615.9']
source: derived
players:
  Alice: {}
  Bob:
    battlefield:
    - {card: Story Circle, chosen: red}
    pool: W
actions:
- cast: Lightning Bolt
  targets: [Bob]
  hold: true
- {activate: Story Circle, by: Bob}
expect:
  outcomes:
  - Bob: {life: 20}
---
name: overblaze doubles each time
rules: [614.1a]
source: derived
players:
  Alice:
    battlefield:
    - {card: Prodigal Sorcerer, id: p}
  Bob: {}
actions:
- cast: Overblaze
  targets: [p]
- activate: p
  targets: [Bob]
expect:
  outcomes:
  - Bob: {life: 18}
---
name: runed halo protects from a name
rules: ['702.16']
source: derived
players:
  Alice: {}
  Bob:
    battlefield:
    - {card: Runed Halo, chosen: Earthquake}
actions:
- {cast: Earthquake, x: 2}
expect:
  outcomes:
  - Bob: {life: 20}
    Alice: {life: 18}
---
name: chains of mephistopheles mills an empty hand
rules: ['614.5']
source: derived
players:
  Alice:
    battlefield: [Chains of Mephistopheles]
  Bob: {}
actions:
- {effect: Draw a card.}
expect:
  outcomes:
  - Alice: {hand: 0, graveyard: 1}
---
name: chains of mephistopheles trades a card
rules: ['614.5']
source: derived
players:
  Alice:
    battlefield: [Chains of Mephistopheles]
    hand: [Forest]
  Bob: {}
actions:
- {effect: Draw a card.}
expect:
  outcomes:
  - Alice: {hand: 1}
    Forest: {zone: graveyard}
---
name: witness protection renames
rules: ['612.8']
source: derived
players:
  Alice:
    battlefield:
    - {card: Llanowar Elves, id: e}
    - {card: Witness Protection, attached_to: e}
  Bob: {}
actions:
- {effect: You gain 1 life.}
expect:
  could_produce: {e: ''}
  outcomes:
  - e: {name: Legitimate Businessperson}
---
name: tideshaper mystic sets a land type
rules: ['305.7']
source: derived
players:
  Alice:
    battlefield: [Tideshaper Mystic, Wastes]
  Bob: {}
actions:
- activate: Tideshaper Mystic
  targets: [Wastes]
  choices: [Swamp]
expect:
  outcomes:
  - Wastes: {could_produce: B}
---
name: doubling cube under mana reflection
rules: [106.12b]
source: derived
players:
  Alice:
    battlefield: [Doubling Cube, Mana Reflection]
    pool: CCCG
  Bob: {}
actions:
- {tap_for_mana: Doubling Cube}
expect:
  outcomes:
  - Alice: {pool: GGG}
  - Alice: {pool: CCC}
---
name: cursed mirror is a copy for a turn
rules: ['707.5']
source: derived
players:
  Alice:
    battlefield:
    - {card: Grizzly Bears, id: bear}
  Bob: {}
actions:
- cast: Cursed Mirror
  choices: [accept]
expect:
  outcomes:
  - Cursed Mirror: {power: 2}
---
name: zhao makes mountains with his counter
rules: ['305.7']
source: derived
players:
  Alice:
    battlefield:
    - card: Zhao, the Moon Slayer
      counters: {conqueror: 1}
    - Bayou
  Bob: {}
expect:
  could_produce: {Bayou: R}
---
name: yawgmoth's will casts and then exiles
rules: [614.1a]
source: derived
players:
  Alice:
    graveyard: [Lightning Bolt]
  Bob: {}
actions:
- {cast: Yawgmoth's Will}
- cast: Lightning Bolt
  targets: [Bob]
expect:
  outcomes:
  - Lightning Bolt: {zone: exile}
---
name: prowess twice triggers twice
rules: [113.2c]
source: derived
players:
  Alice:
    battlefield: [Thor Odinson]
  Bob: {}
actions:
- cast: Lightning Bolt
  targets: [Bob]
expect:
  outcomes:
  - Thor Odinson: {power: 6}
---
name: crucible plays a land from the graveyard
rules: ['305.1']
source: derived
players:
  Alice:
    battlefield: [Crucible of Worlds]
    graveyard: [Forest]
  Bob: {}
actions:
- {play: Forest}
expect:
  outcomes:
  - Forest: {zone: battlefield}
---
name: eminence works from the command zone
rules: ['113.6b']
source: derived
players:
  Alice: {command: [The Ur-Dragon], pool: RRRRR}
  Bob: {}
actions:
- {cast: Shivan Dragon, pay: true}
expect:
  outcomes:
  - Shivan Dragon: {zone: battlefield}
---
name: veyran repeats her own magecraft
rules: ['603.2d']
source: derived
players:
  Alice: {battlefield: [{card: 'Veyran, Voice of Duality', id: v}]}
  Bob: {}
actions:
- {cast: Shock, targets: [Bob]}
expect:
  outcomes:
  - v: {power: 4}
