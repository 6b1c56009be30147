# Model-labelled: each answer was worked out from the rules and the card text.
name: furnace doubles what harm's way moves only once
rules: ['614.5', '614.9']
source: derived
players:
  Alice:
    battlefield: [Furnace of Rath]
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
  - Bob: {life: 16}
    Alice: {life: 18}
  - Bob: {life: 18}
    Alice: {life: 16}
---
name: unpreventable damage can still be moved
rules: ['614.9']
source: derived
players:
  Alice:
    battlefield: [Leyline of Punishment]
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
name: two en-kor shields move two damage
rules: ['614.9']
source: derived
players:
  Alice: {}
  Bob:
    battlefield:
    - {card: Warrior en-Kor, id: n}
    - {card: Colossal Dreadmaw, id: big}
actions:
- activate: n
  by: Bob
  targets: [big]
- activate: n
  by: Bob
  targets: [big]
- cast: Lightning Bolt
  targets: [n]
expect:
  outcomes:
  - n: {damage: 1}
    big: {damage: 2}
---
name: steward of the harvest lends the mana of exiled lands
rules: [613.1f]
source: derived
players:
  Alice:
    battlefield:
    - {card: Steward of the Harvest, id: s}
    - {card: Grizzly Bears, id: bear}
    exile:
    - {card: Bayou, exiled_with: s}
    - {card: Ancient Tomb, exiled_with: s}
  Bob: {}
expect:
  could_produce: {bear: BGC}
---
name: manascape refractor waits for a later lantern
rules: [613.8a]
source: derived
players:
  Alice:
    battlefield: [Manascape Refractor, Wastes]
  Bob:
    battlefield: [Chromatic Lantern, Maze of Ith]
expect:
  could_produce: {Manascape Refractor: WUBRGC}
---
name: necrotic ooze taps for the mana of a dead elf
rules: [613.1f]
source: derived
players:
  Alice:
    battlefield: [Necrotic Ooze]
  Bob:
    graveyard: [Llanowar Elves]
actions:
- {tap_for_mana: Necrotic Ooze}
expect:
  outcomes:
  - Alice: {pool: G}
---
name: planar nexus completes the urza set
rules: [205.3i]
source: derived
players:
  Alice:
    battlefield: [Planar Nexus, Urza's Tower]
  Bob: {}
actions:
- {tap_for_mana: Urza's Tower}
expect:
  outcomes:
  - Alice: {pool: CCC}
---
name: birgi mana lasts the turn and no longer
rules: ['106.4']
source: derived
players:
  Alice:
    battlefield: ['Birgi, God of Storytelling']
  Bob: {}
actions:
- cast: Lightning Bolt
  targets: [Bob]
- {advance: end}
expect:
  outcomes:
  - Alice: {pool: R}
---
name: birgi mana is gone by the next turn
rules: ['106.4']
source: derived
players:
  Alice:
    battlefield: ['Birgi, God of Storytelling']
  Bob: {}
actions:
- cast: Lightning Bolt
  targets: [Bob]
- {advance: upkeep}
expect:
  outcomes:
  - Alice: {pool: ''}
---
name: birgi mana pays for a spell
rules: ['106.4']
source: derived
players:
  Alice:
    battlefield: ['Birgi, God of Storytelling']
  Bob: {}
actions:
- cast: Lightning Bolt
  targets: [Bob]
- {advance: main2}
- cast: Shock
  targets: [Bob]
  pay: true
expect:
  outcomes:
  - Bob: {life: 15}
---
name: firebending mana lasts through combat
rules: [702.189a]
source: derived
players:
  Alice:
    battlefield:
    - {card: Fire Sages, id: f}
  Bob: {}
actions:
- attack: {f: Bob}
- {advance: end_combat}
expect:
  outcomes:
  - Alice: {pool: R}
---
name: firebending mana ends with combat even if the attacker dies
rules: [702.189a]
source: derived
players:
  Alice:
    battlefield:
    - {card: Fire Sages, id: f}
  Bob: {}
actions:
- attack: {f: Bob}
- {effect: Destroy all creatures.}
- {advance: main2}
expect:
  outcomes:
  - Alice: {pool: ''}
---
name: a changeling fills one place in a party
rules: ['700.8']
source: derived
players:
  Alice:
    battlefield: [Universal Automaton, Prodigal Sorcerer]
  Bob: {}
actions:
- {cast: Ardent Electromancer}
expect:
  outcomes:
  - Alice: {pool: RR}
---
name: ten permanents give the city's blessing for good
rules: [702.131b]
source: derived
players:
  Alice:
    battlefield: [Dusk Charger, 9 Forest]
  Bob: {}
actions:
- {effect: Destroy all lands.}
expect:
  outcomes:
  - Dusk Charger: {power: 5, toughness: 5}
---
name: nine permanents give no blessing
rules: [702.131b]
source: derived
players:
  Alice:
    battlefield: [Dusk Charger, 8 Forest]
  Bob: {}
actions:
- {effect: You gain 1 life.}
expect:
  outcomes:
  - Dusk Charger: {power: 3, toughness: 3}
---
name: speed rises once a turn
rules: [702.179d]
source: derived
players:
  Alice:
    battlefield:
    - Samut, the Driving Force
    - {card: Grizzly Bears, id: bear}
  Bob: {}
actions:
- cast: Lightning Bolt
  targets: [Bob]
- cast: Shock
  targets: [Bob]
expect:
  outcomes:
  - bear: {power: 4, toughness: 2}
---
name: a low life total untaps a land
rules: ['614.12']
source: derived
players:
  Alice: {}
  Bob: {life: 13}
actions:
- {play: Abandoned Campground}
expect:
  outcomes:
  - Abandoned Campground: {tapped: false}
---
name: revolt sees a cracked treasure
rules: ['614.12']
source: derived
players:
  Alice:
    battlefield:
    - {token: Treasure}
  Bob: {}
actions:
- tap_for_mana: Treasure
  choices: [green]
- {cast: Greenwheel Liberator}
expect:
  outcomes:
  - Greenwheel Liberator:
      counters: {+1/+1: 2}
---
name: converge counts the colors paid
rules: [601.2h]
source: derived
players:
  Alice: {pool: GWU}
  Bob: {}
actions:
- {cast: Skyrider Elf, x: 1, pay: true}
expect:
  outcomes:
  - Skyrider Elf:
      counters: {+1/+1: 3}
---
name: a reanimated converge creature was paid no mana
rules: [601.2h]
source: derived
players:
  Alice:
    battlefield: [Glorious Anthem]
    graveyard: [Skyrider Elf]
  Bob: {}
actions:
- cast: Zombify
  targets: [Skyrider Elf]
expect:
  outcomes:
  - Skyrider Elf:
      counters: {+1/+1: 0}
---
name: an unkicked chalice has no counters
rules: [702.33d]
source: derived
players:
  Alice: {}
  Bob: {}
actions:
- {cast: Everflowing Chalice}
expect:
  outcomes:
  - Everflowing Chalice:
      counters: {charge: 0}
---
name: kumano exiles what it has damaged
rules: [614.1a]
source: derived
players:
  Alice:
    battlefield:
    - {card: 'Kumano, Master Yamabushi', id: k}
    pool: RR
  Bob:
    battlefield:
    - {card: Grizzly Bears, id: bear}
    - Savannah Lions
actions:
- activate: k
  targets: [bear]
- {cast: Pyroclasm}
expect:
  outcomes:
  - bear: {zone: exile}
    Savannah Lions: {zone: graveyard}
---
name: sengir vampire grows from its victim
rules: ['603.2']
source: derived
players:
  Alice:
    battlefield:
    - {card: Sengir Vampire, id: v}
  Bob:
    battlefield:
    - {card: Wind Drake, id: d}
actions:
- attack: {v: Bob}
- block: {d: v}
- {advance: main2}
expect:
  outcomes:
  - v:
      counters: {+1/+1: 1}
---
name: wall of vapor is safe from what it blocks
rules: ['615.1']
source: derived
players:
  Alice:
    battlefield:
    - {card: Colossal Dreadmaw, id: big}
  Bob:
    battlefield:
    - {card: Wall of Vapor, id: w}
actions:
- attack: {big: Bob}
- block: {w: big}
- {advance: main2}
expect:
  outcomes:
  - w: {zone: battlefield}
---
name: seedborn muse untaps on another turn
rules: ['502.3']
source: derived
players:
  Alice:
    battlefield:
    - Seedborn Muse
    - {card: Forest, tapped: true}
  Bob: {}
actions:
- {advance: upkeep}
expect:
  outcomes:
  - Forest: {tapped: false}
---
name: roaming throne repeats a trigger of its type
rules: [603.2d]
source: derived
players:
  Alice:
    battlefield:
    - {card: Roaming Throne, chosen: Elf}
  Bob: {}
actions:
- {cast: Elvish Visionary}
expect:
  outcomes:
  - Alice: {hand: 2}
---
name: sigarda does not stop your own sacrifice
rules: ['614.17']
source: derived
players:
  Alice:
    battlefield: ['Sigarda, Host of Herons']
  Bob: {}
actions:
- {effect: Each player sacrifices a creature.}
expect:
  outcomes:
  - Alice: {battlefield: 0}
---
name: xantcha enters under an opponent before kismet looks
rules: [616.1b]
source: derived
players:
  Alice:
    battlefield: [Kismet]
  Bob: {}
actions:
- {cast: 'Xantcha, Sleeper Agent'}
expect:
  outcomes:
  - Xantcha, Sleeper Agent: {controller: Bob, tapped: true}
---
name: a chosen card type forbids those spells
rules: [607.2d]
source: derived
players:
  Alice:
    battlefield:
    - {card: Archon of Valor's Reach, chosen: instant}
  Bob: {}
actions:
- cast: Lightning Bolt
  targets: [Bob]
expect: {illegal: true}
---
name: meddling mage cannot name a land
rules: [201.4a]
source: derived
players:
  Alice:
    battlefield:
    - Forest
    - {card: Grizzly Bears, id: bear}
  Bob: {}
actions:
- cast: Meddling Mage
  choices: [Grizzly Bears, Forest]
expect:
  outcomes:
  - Meddling Mage: {chosen: Grizzly Bears}
---
name: courser plays the top land only
rules: ['401.5']
source: derived
players:
  Alice:
    battlefield: [Courser of Kruphix]
    library: [Forest, Island]
  Bob: {}
actions:
- {play: Forest}
expect:
  outcomes:
  - Alice: {life: 21}
---
name: courser cannot play the second card
rules: ['401.5']
source: derived
players:
  Alice:
    battlefield: [Courser of Kruphix]
    library: [Forest, Island]
  Bob: {}
actions:
- {play: Island}
expect: {illegal: true}
---
name: future sight casts the top card
rules: ['401.5']
source: derived
players:
  Alice:
    battlefield: [Future Sight]
    library: [Lightning Bolt, Island]
  Bob: {}
actions:
- cast: Lightning Bolt
  targets: [Bob]
expect:
  outcomes:
  - Bob: {life: 17}
---
name: shalai guards her controller
rules: [702.11c]
source: derived
players:
  Alice: {}
  Bob:
    battlefield: ['Shalai, Voice of Plenty']
actions:
- cast: Lightning Bolt
  targets: [Bob]
expect: {illegal: true}
---
name: the one ring protects only until your next turn
rules: ['702.16']
source: derived
players:
  Alice: {}
  Bob: {}
actions:
- {cast: The One Ring}
- {advance: main1, player: Alice}
- {cast: Earthquake, x: 2}
expect:
  outcomes:
  - Alice: {life: 18}
---
name: a card type is chosen as it enters
rules: [614.12a]
source: derived
players:
  Alice: {}
  Bob: {}
actions:
- cast: Archon of Valor's Reach
  choices: [Instant]
- cast: Lightning Bolt
  targets: [Bob]
expect: {illegal: true}
---
name: ward sliver protects all slivers
rules: [702.16e]
source: derived
players:
  Alice:
    battlefield:
    - {card: Ward Sliver, chosen: red}
    - Metallic Sliver
  Bob: {}
actions:
- {cast: Pyroclasm}
expect:
  outcomes:
  - Metallic Sliver: {zone: battlefield}
---
name: a modified orochi has its second mana ability
rules: ['700.9']
source: derived
players:
  Alice:
    battlefield:
    - card: Orochi Merge-Keeper
      id: o
      counters: {+1/+1: 1}
  Bob: {}
actions:
- {tap_for_mana: o}
expect:
  outcomes:
  - Alice: {pool: G}
  - Alice: {pool: GG}
---
name: darigaaz is exiled with its egg counters
rules: [614.1a]
source: derived
players:
  Alice:
    battlefield: [Darigaaz Reincarnated]
  Bob: {}
actions:
- {effect: Destroy all creatures.}
expect:
  outcomes:
  - Darigaaz Reincarnated:
      zone: exile
      counters: {egg: 3}
---
name: valgavoth exiles an opponent's milled card
rules: [614.1a]
source: derived
players:
  Alice:
    battlefield: ['Valgavoth, Terror Eater']
  Bob: {}
actions:
- {effect: Each player mills a card.}
expect:
  outcomes:
  - Bob: {graveyard: 0}
    Alice: {graveyard: 1}
---
name: aven mindcensor leaves draws alone
rules: ['701.23']
source: derived
players:
  Alice:
    battlefield: [Aven Mindcensor]
  Bob: {}
actions:
- {effect: Each player draws a card.}
expect:
  outcomes:
  - Bob: {hand: 1}
---
name: mystic remora goes when its upkeep is unpaid
rules: [702.24a]
source: derived
players:
  Alice:
    battlefield:
    - card: Mystic Remora
      id: r
      counters: {age: 1}
    pool: U
  Bob: {}
turn: {step: untap}
actions:
- {advance: upkeep}
expect:
  outcomes:
  - r: {zone: graveyard}
---
name: ravenous draws at five
rules: [702.156a]
source: derived
players:
  Alice: {}
  Bob: {}
actions:
- {cast: Tyrant Guard, x: 5}
expect:
  outcomes:
  - Alice: {hand: 1}
    Tyrant Guard:
      counters: {+1/+1: 5}
---
name: food chain reads the exiled creature
rules: ['106.7']
source: derived
players:
  Alice:
    battlefield:
    - Food Chain
    - {card: Grizzly Bears, id: bear}
  Bob: {}
actions:
- activate: Food Chain
  choices: [green]
expect:
  outcomes:
  - Alice: {pool: GGG}
---
name: victory chimes may give its mana away
rules: ['106.4']
source: derived
players:
  Alice:
    battlefield: [Victory Chimes]
  Bob: {}
actions:
- {tap_for_mana: Victory Chimes}
expect:
  outcomes:
  - Bob: {pool: C}
  - Bob: {pool: ''}
---
name: a class grants at its level only
rules: [716.2a]
source: derived
players:
  Alice:
    battlefield: [Innkeeper's Talent]
    pool: G
  Bob: {}
actions:
- {activate: Innkeeper's Talent, ability: 2}
expect: {illegal: true}
---
name: a station becomes a creature at its number
rules: ['721.2']
source: derived
players:
  Alice:
    battlefield:
    - card: Uthros Research Craft
      id: u
      counters: {charge: 12}
  Bob: {}
actions:
- {effect: You gain 1 life.}
expect:
  outcomes:
  - u: {power: 1, toughness: 8}
---
name: vedalken orrery lets a creature be cast on another turn
rules: ['702.8']
source: derived
players:
  Alice:
    battlefield: [Vedalken Orrery]
  Bob: {}
turn: {player: Bob}
actions:
- {cast: Grizzly Bears, by: Alice}
expect:
  outcomes:
  - Grizzly Bears: {zone: battlefield}
---
name: exploration allows a second land
rules: ['305.2']
source: derived
players:
  Alice:
    battlefield: [Exploration]
    lands_played: 1
  Bob: {}
actions:
- {play: Forest}
expect:
  outcomes:
  - Forest: {zone: battlefield}
---
name: reliquary tower keeps a full hand
rules: ['402.2']
source: derived
players:
  Alice:
    battlefield: [Reliquary Tower]
    hand: [9 Forest]
  Bob: {}
actions:
- {advance: upkeep}
expect:
  outcomes:
  - Alice: {hand: 9}
---
name: chromatic orrery spends colorless as red
rules: [609.4b]
source: derived
players:
  Alice:
    battlefield: [Chromatic Orrery]
    pool: C
  Bob: {}
actions:
- cast: Lightning Bolt
  targets: [Bob]
  pay: true
expect:
  outcomes:
  - Bob: {life: 17}
---
name: thalia taxes and electromancer discounts
rules: [601.2f]
source: derived
players:
  Alice:
    battlefield: [Goblin Electromancer]
    pool: R
  Bob:
    battlefield: ['Thalia, Guardian of Thraben']
actions:
- cast: Lightning Bolt
  targets: [Bob]
  pay: true
expect:
  outcomes:
  - Bob: {life: 17}
---
name: toxic adds poison to combat damage
rules: ['702.164']
source: derived
players:
  Alice:
    battlefield:
    - {card: Crawling Chorus, id: c}
  Bob: {}
actions:
- attack: {c: Bob}
- {advance: main2}
expect:
  outcomes:
  - Bob:
      life: 19
      counters: {poison: 1}
---
name: quantum riddler adds to a draw once
rules: [121.2a]
source: derived
players:
  Alice:
    battlefield: [Quantum Riddler]
  Bob: {}
actions:
- {effect: Draw two cards.}
expect:
  outcomes:
  - Alice: {hand: 3}
---
name: kenessos scries one more
rules: ['701.22']
source: derived
players:
  Alice:
    battlefield: ['Kenessos, Priest of Thassa']
    library: [Forest, Island, Swamp]
  Bob: {}
actions:
- effect: Scry 1.
  choices: [Forest, Island]
- {effect: Draw a card.}
expect:
  outcomes:
  - Swamp: {zone: hand}
---
name: freyalise's winds removes wind counters instead of untapping
rules: [614.1a]
source: derived
players:
  Alice:
    battlefield:
    - Freyalise's Winds
    - card: Forest
      tapped: true
      counters: {wind: 1}
  Bob: {}
turn: {player: Bob, step: end}
actions:
- {advance: upkeep}
expect:
  outcomes:
  - Forest:
      tapped: true
      counters: {wind: 0}
---
name: immerwolf stops a transformation
rules: ['701.27']
source: derived
players:
  Alice:
    battlefield:
    - Immerwolf
    - {card: Gatstaf Howler, id: w}
  Bob: {}
actions:
- effect: Transform target creature.
  targets: [w]
expect:
  outcomes:
  - w: {name: Gatstaf Howler}
---
name: gather specimens takes what enters
rules: [616.1b]
source: derived
players:
  Alice: {}
  Bob: {}
actions:
- {cast: Gather Specimens, by: Bob}
- {cast: Grizzly Bears}
expect:
  outcomes:
  - Grizzly Bears: {controller: Bob}
---
name: forethought amulet sets a big hit to two
rules: ['616.1']
source: derived
players:
  Alice: {}
  Bob:
    battlefield: [Forethought Amulet]
actions:
- cast: Lava Axe
  targets: [Bob]
expect:
  outcomes:
  - Bob: {life: 18}
---
name: worship does not stop plain life loss
rules: [120.4c]
source: derived
players:
  Alice: {}
  Bob:
    battlefield:
    - Worship
    - {card: Grizzly Bears, id: bear}
    life: 2
actions:
- {effect: Each opponent loses 3 life.}
expect:
  outcomes:
  - Bob: {lost: true}
---
name: painter makes a blue spell a red source
rules: [613.1e]
source: derived
players:
  Alice:
    battlefield:
    - {card: Painter's Servant, chosen: red}
    - Torbran, Thane of Red Fell
  Bob: {}
actions:
- cast: Psionic Blast
  targets: [Bob]
expect:
  outcomes:
  - Bob: {life: 14}
