# Model-labelled: each answer was worked out from the rules and the card text.
name: worship sees the life that awe strike gains
rules: [120.4d]
source: derived
players:
  Alice:
    battlefield:
    - {card: Air Elemental, id: a}
    - {card: Serra Angel, id: b}
  Bob:
    battlefield:
    - Worship
    - {card: Grizzly Bears, id: bear}
    life: 2
actions:
- attack: {a: Bob, b: Bob}
- cast: Awe Strike
  by: Bob
  targets: [a]
- {advance: main2}
expect:
  outcomes:
  - Bob: {life: 2}
---
name: callous giant is safe only before doubling
rules: ['616.1']
source: derived
players:
  Alice:
    battlefield: [Furnace of Rath]
  Bob:
    battlefield: [Callous Giant]
actions:
- cast: Lightning Bolt
  targets: [Callous Giant]
expect:
  outcomes:
  - Callous Giant: {zone: battlefield}
  - Callous Giant: {zone: graveyard}
---
name: circle of protection stops a chosen spell
rules: ['615.9']
source: derived
players:
  Alice: {}
  Bob:
    battlefield:
    - {card: 'Circle of Protection: Red', id: c}
    pool: W
actions:
- cast: Lava Axe
  targets: [Bob]
  hold: true
- activate: c
  by: Bob
  choices: [Lava Axe]
- cast: Lightning Bolt
  targets: [Bob]
expect:
  outcomes:
  - Bob: {life: 17}
---
name: empyrial archangel takes what urza armor leaves
rules: ['614.9']
source: derived
players:
  Alice: {}
  Bob:
    battlefield: [Empyrial Archangel, Urza's Armor]
actions:
- cast: Lightning Bolt
  targets: [Bob]
expect:
  outcomes:
  - Empyrial Archangel: {damage: 2}
  - Empyrial Archangel: {damage: 3}
---
name: hostility makes a token for each damage prevented
rules: ['615.5']
source: derived
players:
  Alice:
    battlefield: [Hostility, 'Torbran, Thane of Red Fell']
  Bob: {}
actions:
- cast: Lightning Bolt
  targets: [Bob]
expect:
  outcomes:
  - Alice:
      battlefield: {Elemental Shaman: 3}
  - Alice:
      battlefield: {Elemental Shaman: 5}
---
name: delaying shield turns damage into counters
rules: [614.1a]
source: derived
players:
  Alice: {}
  Bob:
    battlefield: [Delaying Shield]
actions:
- cast: Lightning Bolt
  targets: [Bob]
expect:
  outcomes:
  - Bob: {life: 20}
    Delaying Shield:
      counters: {delay: 3}
---
name: platinum emperion takes damage without loss, and lifelink still gains
rules: [120.3a]
source: derived
players:
  Alice:
    battlefield:
    - {card: Vampire Nighthawk, id: n}
  Bob:
    battlefield: [Platinum Emperion]
actions:
- {effect: This creature deals 2 damage to each opponent., source: n}
expect:
  outcomes:
  - Bob: {life: 20}
    Alice: {life: 22}
---
name: soulfire grand master gives a bolt lifelink
rules: [120.3f]
source: derived
players:
  Alice:
    battlefield: [Soulfire Grand Master, Furnace of Rath]
  Bob: {}
actions:
- cast: Lightning Bolt
  targets: [Bob]
expect:
  outcomes:
  - Alice: {life: 26}
---
name: hyperion lets only 1 damage through
rules: ['615.10']
source: derived
players:
  Alice: {}
  Bob:
    battlefield: ['Hyperion, Supreme Hero']
actions:
- cast: Lightning Bolt
  targets: [Bob]
expect:
  outcomes:
  - Bob: {life: 19}
---
name: mechanized warfare and jaya add for red sources
rules: ['616.1']
source: derived
players:
  Alice:
    battlefield: [Mechanized Warfare, 'Jaya, Venerated Firemage', Dictate of the Twin Gods]
  Bob: {}
actions:
- cast: Shock
  targets: [Bob]
expect:
  outcomes:
  - Bob: {life: 14}
  - Bob: {life: 13}
  - Bob: {life: 12}
---
name: the wanderer shields others from noncombat damage
rules: ['615.1']
source: derived
players:
  Alice: {}
  Bob:
    battlefield:
    - The Wanderer
    - {card: Grizzly Bears, id: bear}
actions:
- {cast: Earthquake, x: 3}
expect:
  outcomes:
  - Bob: {life: 20}
    bear: {damage: 0}
---
name: en-kor moves one point of damage
rules: ['614.9']
source: derived
players:
  Alice: {}
  Bob:
    battlefield:
    - {card: Nomads en-Kor, id: n}
    - {card: Colossal Dreadmaw, id: big}
actions:
- activate: n
  by: Bob
  targets: [big]
- effect: This permanent deals 1 damage to target creature.
  source: big
  targets: [n]
expect:
  outcomes:
  - n: {zone: battlefield}
    big: {damage: 1}
---
name: harm's way moves two of three damage
rules: ['614.9']
source: derived
players:
  Alice: {}
  Bob: {}
actions:
- cast: Lightning Bolt
  targets: [Bob]
  hold: true
- cast: Harm's Way
  by: Bob
  targets: [Alice]
  choices: [Lightning Bolt]
expect:
  outcomes:
  - Bob: {life: 19}
    Alice: {life: 18}
---
name: uncivil unrest doubles a creature with a counter
rules: ['616.1']
source: derived
players:
  Alice:
    battlefield:
    - Uncivil Unrest
    - card: Prodigal Sorcerer
      id: p
      counters: {+1/+1: 1}
  Bob: {}
actions:
- activate: p
  targets: [Bob]
expect:
  outcomes:
  - Bob: {life: 18}
---
name: master biomancer makes a mutant before lords look
rules: ['614.12']
source: derived
players:
  Alice:
    battlefield:
    - Master Biomancer
    - {card: Metallic Mimic, chosen: Mutant}
  Bob: {}
actions:
- {cast: Grizzly Bears}
expect:
  outcomes:
  - Grizzly Bears:
      counters: {+1/+1: 3}
---
name: metallic mimic sees the type that conspiracy will give
rules: ['614.12']
source: derived
players:
  Alice:
    battlefield:
    - {card: Conspiracy, chosen: Elf}
    - {card: Metallic Mimic, chosen: Elf}
  Bob: {}
actions:
- {cast: Grizzly Bears}
expect:
  outcomes:
  - Grizzly Bears:
      counters: {+1/+1: 1}
---
name: yixlid jailer does not stop entering tapped
rules: ['614.12']
source: derived
players:
  Alice:
    battlefield: [Yixlid Jailer]
    graveyard: [Scarwood Treefolk]
  Bob: {}
actions:
- cast: Zombify
  targets: [Scarwood Treefolk]
expect:
  outcomes:
  - Scarwood Treefolk: {tapped: true}
---
name: root maze taps a creature under mycosynth lattice
rules: ['614.12']
source: derived
players:
  Alice:
    battlefield: [Root Maze, Mycosynth Lattice]
  Bob: {}
actions:
- {cast: Grizzly Bears}
expect:
  outcomes:
  - Grizzly Bears: {tapped: true}
---
name: a reveal land may show a card
rules: [614.12a]
source: derived
players:
  Alice:
    hand: [Island]
  Bob: {}
actions:
- {play: Port Town}
expect:
  outcomes:
  - Port Town: {tapped: false}
  - Port Town: {tapped: true}
---
name: lotus vale under blood moon asks for nothing
rules: ['614.12']
source: derived
players:
  Alice:
    battlefield: [Blood Moon]
  Bob: {}
actions:
- {play: Lotus Vale}
expect:
  outcomes:
  - Lotus Vale: {zone: battlefield}
---
name: spark double gets a counter and is no legend
rules: ['707.9']
source: derived
players:
  Alice:
    battlefield: ['Isamaru, Hound of Konda', Hardened Scales]
  Bob: {}
actions:
- cast: Spark Double
  choices: [accept]
expect:
  outcomes:
  - Spark Double: {power: 4}
---
name: altered ego keeps its x
rules: [707.9e]
source: derived
players:
  Alice:
    battlefield:
    - {card: Grizzly Bears, id: bear}
  Bob: {}
actions:
- cast: Altered Ego
  x: 2
  choices: [accept]
expect:
  outcomes:
  - Altered Ego:
      counters: {+1/+1: 2}
---
name: riot from rhythm of the wild under hardened scales
rules: [702.136a]
source: derived
players:
  Alice:
    battlefield: [Rhythm of the Wild, Hardened Scales]
  Bob: {}
actions:
- {cast: Grizzly Bears}
expect:
  outcomes:
  - Grizzly Bears:
      counters: {+1/+1: 0}
  - Grizzly Bears:
      counters: {+1/+1: 2}
---
name: bloodthirst needs damage this turn
rules: [702.54a]
source: derived
players:
  Alice: {}
  Bob: {}
actions:
- cast: Lightning Bolt
  targets: [Bob]
- {cast: Stormblood Berserker}
expect:
  outcomes:
  - Stormblood Berserker:
      counters: {+1/+1: 2}
---
name: devour counts what was sacrificed
rules: [702.82a]
source: derived
players:
  Alice:
    battlefield:
    - {card: Grizzly Bears, id: bear}
  Bob: {}
actions:
- {cast: Thunder-Thrash Elder}
expect:
  outcomes:
  - Thunder-Thrash Elder:
      counters: {+1/+1: 0}
  - Thunder-Thrash Elder:
      counters: {+1/+1: 3}
---
name: a planeswalker under an opposing vorinclex enters with half
rules: ['122.6']
source: derived
players:
  Alice: {}
  Bob:
    battlefield: ['Vorinclex, Monstrous Raider']
actions:
- {cast: Jace Beleren}
expect:
  outcomes:
  - Jace Beleren:
      counters: {loyalty: 1}
---
name: crafty cutpurse takes the tokens before doubling
rules: [616.1b]
source: derived
players:
  Alice:
    battlefield: [Parallel Lives]
  Bob: {}
actions:
- {cast: Crafty Cutpurse, by: Bob}
- {effect: Create a 1/1 white Soldier creature token.}
expect:
  outcomes:
  - Bob:
      battlefield: {Soldier: 1}
---
name: moonlit meditation has missed the first tokens of the turn
rules: ['614.4']
source: derived
players:
  Alice:
    battlefield:
    - {card: Grizzly Bears, id: bear}
  Bob: {}
actions:
- {effect: Create a 1/1 white Soldier creature token.}
- cast: Moonlit Meditation
  targets: [bear]
- {effect: Create a Treasure token.}
expect:
  outcomes:
  - Alice:
      battlefield: {Treasure: 1}
---
name: necropotence skips the draw step
rules: ['614.10']
source: derived
players:
  Alice:
    battlefield: [Necropotence]
  Bob: {}
turn: {step: upkeep}
actions:
- {advance: main1}
expect:
  outcomes:
  - Alice: {hand: 0}
---
name: stasis skips the untap step
rules: ['614.10']
source: derived
players:
  Alice:
    battlefield:
    - {card: Forest, tapped: true}
    - Stasis
  Bob: {}
turn: {player: Bob, step: end}
actions:
- advance: upkeep
  choices: [decline]
expect:
  outcomes:
  - Forest: {tapped: true}
---
name: rule of law forbids a second spell
rules: ['601.3']
source: derived
players:
  Alice:
    battlefield: [Rule of Law]
  Bob: {}
actions:
- cast: Lightning Bolt
  targets: [Bob]
- cast: Shock
  targets: [Bob]
expect: {illegal: true}
---
name: null rod stops mana abilities
rules: ['602.5']
source: derived
players:
  Alice:
    battlefield: [Null Rod, Sol Ring]
  Bob: {}
actions:
- {tap_for_mana: Sol Ring}
expect: {illegal: true}
---
name: the one ring protects a player from damage
rules: ['702.16']
source: derived
players:
  Alice: {}
  Bob: {}
actions:
- {cast: The One Ring}
- {cast: Earthquake, x: 2}
expect:
  outcomes:
  - Alice: {life: 20}
    Bob: {life: 18}
---
name: torpor orb silences an enters trigger
rules: ['603.2']
source: derived
players:
  Alice:
    battlefield: [Torpor Orb]
  Bob: {}
actions:
- {cast: Elvish Visionary}
expect:
  outcomes:
  - Alice: {hand: 0}
---
name: panharmonicon repeats an enters trigger
rules: [603.2d]
source: derived
players:
  Alice:
    battlefield: [Panharmonicon]
  Bob: {}
actions:
- {cast: Elvish Visionary}
expect:
  outcomes:
  - Alice: {hand: 2}
---
name: exquisite archangel replaces a loss
rules: ['104.3']
source: derived
players:
  Alice: {}
  Bob:
    battlefield: [Exquisite Archangel]
    life: 2
actions:
- cast: Lightning Bolt
  targets: [Bob]
expect:
  outcomes:
  - Bob: {life: 20, lost: false}
---
name: wheel of sun and moon against leyline of the void
rules: ['616.1']
source: derived
players:
  Alice:
    battlefield:
    - {card: Wheel of Sun and Moon, attached_to: Alice}
    - {card: Grizzly Bears, id: bear}
  Bob:
    battlefield: [Leyline of the Void]
actions:
- {effect: Destroy all creatures.}
expect:
  outcomes:
  - bear: {zone: exile}
  - bear: {zone: library}
---
name: mossbridge troll always regenerates
rules: [701.19b]
source: derived
players:
  Alice:
    battlefield: [Mossbridge Troll]
  Bob: {}
actions:
- {effect: Destroy all creatures.}
expect:
  outcomes:
  - Mossbridge Troll: {zone: battlefield, tapped: true}
---
name: anafenza exiles creature cards but lets a token die
rules: ['614.6']
source: derived
players:
  Alice:
    battlefield:
    - {card: 'Anafenza, the Foremost'}
  Bob:
    battlefield:
    - {card: Grizzly Bears, id: bear}
    - Blood Artist
actions:
- cast: Murder
  targets: [bear]
expect:
  outcomes:
  - bear: {zone: exile}
    Alice: {life: 20}
---
name: sigarda forbids an opposing edict
rules: ['614.17']
source: derived
players:
  Alice: {}
  Bob:
    battlefield: ['Sigarda, Host of Herons']
actions:
- {effect: Each opponent sacrifices a creature.}
expect:
  outcomes:
  - Bob: {battlefield: 1}
---
name: prowess and extort both trigger
rules: [702.108a, 702.101a]
source: derived
players:
  Alice:
    battlefield: [Monastery Swiftspear, Syndic of Tithes]
    pool: W
  Bob: {}
actions:
- cast: Lightning Bolt
  targets: [Bob]
  choices: [accept]
expect:
  outcomes:
  - Monastery Swiftspear: {power: 2}
    Alice: {life: 21}
    Bob: {life: 16}
---
name: equip and crew
rules: [702.6a, 702.122a]
source: derived
players:
  Alice:
    battlefield:
    - Bonesplitter
    - Sky Skiff
    - {card: Grizzly Bears, id: bear}
    pool: C
  Bob: {}
actions:
- activate: Bonesplitter
  targets: [bear]
- {activate: Sky Skiff}
expect:
  outcomes:
  - bear: {power: 4, tapped: true}
    Sky Skiff: {power: 2}
---
name: cumulative upkeep costs more each turn
rules: [702.24a]
source: derived
players:
  Alice:
    battlefield:
    - card: Glacial Chasm
      id: g
      counters: {age: 1}
  Bob: {}
turn: {step: untap}
actions:
- {advance: upkeep}
expect:
  outcomes:
  - Alice: {life: 16}
    g: {zone: battlefield}
  - Alice: {life: 20}
    g: {zone: graveyard}
---
name: dethrone rewards attacking the most life
rules: [702.105a]
source: derived
players:
  Alice:
    battlefield:
    - {card: Marchesa's Emissary, id: m}
  Bob: {}
actions:
- attack: {m: Bob}
expect:
  outcomes:
  - m:
      counters: {+1/+1: 1}
---
name: vanishing ends with the last counter
rules: [702.63a]
source: derived
players:
  Alice:
    battlefield:
    - card: Calciderm
      counters: {time: 1}
  Bob: {}
turn: {step: untap}
actions:
- {advance: upkeep}
expect:
  outcomes:
  - Calciderm: {zone: graveyard}
