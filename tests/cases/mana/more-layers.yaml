# Model-labelled: each answer was worked out from the rules and the card text.
name: opalescence then humility makes humility a 1/1
rules: ['613.6', '613.7']
source: derived
players:
  Alice:
    battlefield: [Opalescence, Humility, Glorious Anthem]
  Bob: {}
actions:
- {effect: You gain 1 life.}
expect:
  outcomes:
  - Humility: {power: 1, toughness: 1}
    Glorious Anthem: {power: 1, toughness: 1}
---
name: humility then opalescence makes humility a 4/4
rules: ['613.6', '613.7']
source: derived
players:
  Alice:
    battlefield:
    - Humility
    - Opalescence
    - {card: Grizzly Bears, id: bear}
  Bob: {}
actions:
- {effect: You gain 1 life.}
expect:
  outcomes:
  - Humility: {power: 4, toughness: 4}
    bear: {power: 1, toughness: 1}
---
name: two opalescences around humility leave the middle one a 1/1
rules: ['613.6', '613.7']
source: derived
players:
  Alice:
    battlefield:
    - {card: Opalescence, id: one}
    - Humility
    - {card: Opalescence, id: two}
  Bob: {}
actions:
- {effect: You gain 1 life.}
expect:
  outcomes:
  - one: {power: 4, toughness: 4}
    two: {power: 1, toughness: 1}
    Humility: {power: 4, toughness: 4}
---
name: march of the machines with mycosynth lattice kills lands
rules: [613.8a]
source: derived
players:
  Alice:
    battlefield: [March of the Machines, Mycosynth Lattice, Forest]
  Bob: {}
actions:
- {effect: You gain 1 life.}
expect:
  outcomes:
  - Forest: {zone: graveyard}
    March of the Machines: {power: 4, toughness: 4}
---
name: counters and anthems stay on a creature that is set to 1/1
rules: ['613.4']
source: derived
players:
  Alice:
    battlefield:
    - Glorious Anthem
    - card: Serra Angel
      id: a
      counters: {+1/+1: 2}
    - Humility
  Bob: {}
actions:
- {effect: You gain 1 life.}
expect:
  outcomes:
  - a: {power: 4, toughness: 4}
---
name: a god below devotion is no creature for an anthem or humility
rules: [613.1d, '700.5']
source: derived
players:
  Alice:
    battlefield:
    - {card: 'Thassa, God of the Sea', id: g}
    - Humility
  Bob: {}
actions:
- {effect: You gain 1 life.}
expect:
  outcomes:
  - g: {power: null}
---
name: a changeling keeps its types under humility
rules: [613.1d, 702.73a]
source: derived
players:
  Alice:
    battlefield:
    - Humility
    - Universal Automaton
    - {card: Obelisk of Urd, chosen: Elf}
  Bob: {}
actions:
- {effect: You gain 1 life.}
expect:
  outcomes:
  - Universal Automaton: {power: 3, toughness: 3}
---
name: living plane under humility leaves lands no mana ability
rules: [613.1f, '305.6']
source: derived
players:
  Alice:
    battlefield: [Living Plane, Forest, Humility]
  Bob:
    battlefield: [Exotic Orchard]
expect:
  could_produce: {Forest: '', Exotic Orchard: ''}
---
name: prismatic omen before blood moon leaves only red on nonbasics
rules: ['613.7']
source: derived
players:
  Alice:
    battlefield: [Prismatic Omen, Blood Moon, Bayou, Forest]
  Bob: {}
expect:
  could_produce: {Bayou: R, Forest: WUBRG}
---
name: realmwright adds its chosen type
rules: ['305.7']
source: derived
players:
  Alice:
    battlefield:
    - Wastes
    - {card: Realmwright, chosen: Island}
  Bob: {}
expect:
  could_produce: {Wastes: UC}
---
name: urborg gives nothing to an imprisoned creature
rules: [613.1f]
source: derived
players:
  Alice:
    battlefield:
    - {card: Grizzly Bears, id: bear}
    - {card: Imprisoned in the Moon, attached_to: bear}
    - Urborg, Tomb of Yawgmoth
  Bob: {}
expect:
  could_produce: {bear: C}
---
name: a stolen control magic takes the creature along
rules: [613.8a]
source: derived
players:
  Alice:
    battlefield:
    - {card: Llanowar Elves, id: e}
    - {card: Confiscate, attached_to: cm, timestamp: 9}
  Bob:
    battlefield:
    - {card: Control Magic, id: cm, attached_to: e, timestamp: 5}
actions:
- {effect: You gain 1 life.}
expect:
  outcomes:
  - e: {controller: Alice}
---
name: mycosynth lattice leaves meteor crater no color
rules: [613.1e]
source: derived
players:
  Alice:
    battlefield:
    - Meteor Crater
    - Mycosynth Lattice
    - {card: Grizzly Bears, id: bear}
  Bob: {}
expect:
  could_produce: {Meteor Crater: ''}
---
name: blood sun keeps granted mana abilities and mana text
rules: [613.1f]
source: derived
players:
  Alice:
    battlefield: [Chromatic Lantern, Blood Sun, Evolving Wilds, Ancient Tomb]
  Bob: {}
expect:
  could_produce: {Evolving Wilds: WUBRG, Ancient Tomb: WUBRGC}
---
name: blood sun takes an ability that only makes a mana token
rules: [605.1a]
source: derived
players:
  Alice:
    battlefield: [Blood Sun, Spawning Bed]
    pool: CCCCCC
  Bob: {}
actions:
- {activate: Spawning Bed, ability: 2}
expect: {illegal: true}
---
name: alpine moon names a land as it enters
rules: [614.12a]
source: derived
players:
  Alice: {}
  Bob:
    battlefield: [Ancient Tomb]
actions:
- cast: Alpine Moon
  choices: [Ancient Tomb]
expect:
  outcomes:
  - Ancient Tomb: {could_produce: WUBRG}
---
name: a siege grants in timestamp order with humility
rules: [613.7a, 614.12c]
source: derived
players:
  Alice:
    battlefield:
    - {card: Frostcliff Siege, chosen: Temur}
    - Humility
    - {card: Prodigal Sorcerer, id: p, summoning_sick: true}
    - {card: Cryptolith Rite}
  Bob: {}
actions:
- {tap_for_mana: p}
expect: {illegal: true}
---
name: an unattached bestow creature is a creature
rules: ['702.103']
source: derived
players:
  Alice:
    battlefield: [Nyxborn Rollicker, Forest]
  Bob: {}
expect:
  could_produce: {Forest: G}
---
name: reality twist swaps by land type
rules: [106.12b]
source: derived
players:
  Alice:
    battlefield: [Reality Twist, Bayou, Island]
  Bob: {}
expect:
  could_produce: {Bayou: BG, Island: U}
---
name: harvest mage makes one mana of any color
rules: [106.12b]
source: derived
players:
  Alice:
    battlefield: [Harvest Mage, Ancient Tomb]
    pool: G
    hand: [Forest]
  Bob: {}
actions:
- {activate: Harvest Mage}
- tap_for_mana: Ancient Tomb
  choices: [red]
expect:
  outcomes:
  - Alice: {pool: R}
---
name: damping sphere lets cradle keep green with one creature
rules: [106.12b]
source: derived
players:
  Alice:
    battlefield:
    - Damping Sphere
    - Gaea's Cradle
    - {card: Grizzly Bears, id: bear}
  Bob: {}
expect:
  could_produce: {Gaea's Cradle: G}
---
name: a storage land without counters still could produce
rules: ['106.7']
source: derived
players:
  Alice:
    battlefield: [Reflecting Pool, Calciform Pools]
  Bob: {}
expect:
  could_produce: {Reflecting Pool: WUC}
---
name: three tree city counts the chosen type
rules: ['106.7']
source: derived
players:
  Alice:
    battlefield:
    - {card: Three Tree City, id: t, chosen: Bear}
    - {card: Grizzly Bears, id: bear}
  Bob:
    battlefield:
    - {card: Three Tree City, id: u, chosen: Elf}
expect:
  could_produce: {t: WUBRGC, u: C}
---
name: a land that makes mana tokens could produce nothing by it
rules: ['106.7']
source: derived
players:
  Alice:
    battlefield: [Khalni Garden, Treasure Vault, Reflecting Pool]
  Bob: {}
expect:
  could_produce: {Reflecting Pool: GC}
---
name: chrome mox with a gold card and mox diamond
rules: ['106.7']
source: derived
players:
  Alice:
    battlefield:
    - {card: Chrome Mox, id: m}
    - Mox Diamond
    exile:
    - {card: Lightning Helix, exiled_with: m}
  Bob: {}
expect:
  could_produce: {m: WR, Mox Diamond: WUBRG}
---
name: extraplanar lens follows the exiled name
rules: [106.12a]
source: derived
players:
  Alice:
    battlefield:
    - {card: Extraplanar Lens, id: l}
    - Forest
    exile:
    - {card: Forest, id: f, exiled_with: l}
  Bob: {}
actions:
- {tap_for_mana: Forest}
expect:
  outcomes:
  - Alice: {pool: GG}
---
name: caged sun adds one of its color
rules: [106.12a]
source: derived
players:
  Alice:
    battlefield:
    - {card: Caged Sun, chosen: green}
    - Forest
  Bob: {}
actions:
- {tap_for_mana: Forest}
expect:
  outcomes:
  - Alice: {pool: GG}
---
name: mana flare repeats what contamination left
rules: [106.12a]
source: derived
players:
  Alice:
    battlefield: [Mana Flare, Contamination, Ancient Tomb]
  Bob: {}
actions:
- {tap_for_mana: Ancient Tomb}
expect:
  outcomes:
  - Alice: {pool: BB, life: 18}
---
name: lotus field under mana reflection and damping sphere
rules: [106.12b]
source: derived
players:
  Alice:
    battlefield: [Lotus Field, Mana Reflection, Damping Sphere]
  Bob: {}
actions:
- {tap_for_mana: Lotus Field}
expect:
  outcomes:
  - Alice: {pool: C}
  - Alice: {pool: CC}
  choosers: [Alice]
---
name: damping sphere taxes an opponent on another turn
rules: [601.2f]
source: derived
players:
  Alice:
    battlefield: [Damping Sphere]
  Bob: {pool: RR}
actions:
- cast: Shock
  by: Bob
  targets: [Alice]
  pay: true
- cast: Lightning Bolt
  by: Bob
  targets: [Alice]
  pay: true
expect: {illegal: true}
---
name: omnath keeps green mana and grows
rules: ['106.4']
source: derived
players:
  Alice:
    battlefield:
    - {card: 'Omnath, Locus of Mana', id: o}
    pool: GGR
  Bob: {}
actions:
- {advance: end}
expect:
  outcomes:
  - Alice: {pool: GG}
    o: {power: 3, toughness: 3}
---
name: horizon stone turns kept mana colorless
rules: ['106.4']
source: derived
players:
  Alice:
    battlefield: [Horizon Stone]
    pool: GR
  Bob: {}
actions:
- {advance: end}
expect:
  outcomes:
  - Alice: {pool: CC}
---
name: flickering ward protects from the chosen color
rules: ['702.16']
source: derived
players:
  Alice:
    battlefield:
    - {card: Grizzly Bears, id: bear}
    - {card: Flickering Ward, chosen: red, attached_to: bear}
  Bob: {}
actions:
- {cast: Pyroclasm}
expect:
  outcomes:
  - bear: {zone: battlefield, damage: 0}
---
name: a flying counter after gravity sphere stays
rules: [613.7c]
source: derived
players:
  Alice:
    battlefield:
    - {card: Grizzly Bears, id: bear}
    - Gravity Sphere
    - Serra Angel
  Bob: {}
actions:
- effect: Put a flying counter on target creature.
  targets: [bear]
- {effect: Destroy all creatures with flying.}
expect:
  outcomes:
  - bear: {zone: graveyard}
    Serra Angel: {zone: battlefield}
---
name: coat of arms counts shared types
rules: [613.4c]
source: derived
players:
  Alice:
    battlefield:
    - Coat of Arms
    - {card: Grizzly Bears, id: bear}
    - Runeclaw Bear
    - Llanowar Elves
  Bob: {}
actions:
- {effect: You gain 1 life.}
expect:
  outcomes:
  - bear: {power: 3, toughness: 3}
    Llanowar Elves: {power: 1, toughness: 1}
---
name: maskwood nexus feeds priest of titania
rules: [613.1d]
source: derived
players:
  Alice:
    battlefield:
    - Maskwood Nexus
    - Priest of Titania
    - {card: Grizzly Bears, id: bear}
  Bob: {}
actions:
- {tap_for_mana: Priest of Titania}
expect:
  outcomes:
  - Alice: {pool: GG}
