# Model-labelled: each answer was worked out from the rules and the card text.
name: abundance digs for either kind or leaves the draw
rules: ['614.11']
source: derived
players:
  Alice:
    battlefield: [Abundance]
    library: [Shock, Forest, Opt]
  Bob: {}
actions:
- {effect: Draw a card.}
expect:
  outcomes:
  - Shock: {zone: hand}
    Forest: {zone: library}
  - Shock: {zone: library}
    Forest: {zone: hand}
---
name: esix copies any other creature
rules: [614.1a]
source: derived
players:
  Alice:
    battlefield:
    - Esix, Fractal Bloom
    - {card: Grizzly Bears, id: bear}
  Bob:
    battlefield: [Serra Angel]
actions:
- {effect: Create two Treasure tokens.}
expect:
  outcomes:
  - Alice:
      battlefield: {Treasure: 2, Serra Angel: 0, Grizzly Bears: 1}
  - Alice:
      battlefield: {Treasure: 0, Serra Angel: 2, Grizzly Bears: 1}
  - Alice:
      battlefield: {Treasure: 0, Serra Angel: 0, Grizzly Bears: 3}
---
name: sakashima the impostor keeps its name
rules: [707.9b]
source: derived
players:
  Alice:
    battlefield:
    - {card: Grizzly Bears, id: bear}
  Bob: {}
actions:
- cast: Sakashima the Impostor
  choices: [accept]
expect:
  outcomes:
  - Sakashima the Impostor: {name: Sakashima the Impostor, power: 2}
---
name: chameleon keeps its name
rules: [707.9b]
source: derived
players:
  Alice:
    battlefield: [Serra Angel]
  Bob: {}
actions:
- cast: Chameleon, Master of Disguise
  choices: [accept]
expect:
  outcomes:
  - Chameleon, Master of Disguise: {name: 'Chameleon, Master of Disguise', power: 4}
---
name: gideon's sacrifice moves all the damage
rules: ['614.9']
source: derived
players:
  Alice: {}
  Bob:
    battlefield: [Colossal Dreadmaw]
actions:
- {cast: Gideon's Sacrifice, by: Bob}
- cast: Shock
  targets: [Bob]
expect:
  outcomes:
  - Bob: {life: 20}
    Colossal Dreadmaw: {damage: 2}
---
name: braid of fire could produce red with no counters yet
rules: ['106.7']
source: derived
players:
  Alice:
    battlefield: [Braid of Fire, Mana Reflection, 'Gisela, Blade of Goldnight']
  Bob: {}
expect:
  could_produce: {Braid of Fire: R}
