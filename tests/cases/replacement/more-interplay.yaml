# Model-labelled: each answer was worked out from the rules and the card text.
name: gravecrawler is cast from the graveyard beside a zombie
rules: ['113.6']
source: derived
players:
  Alice:
    battlefield: [Walking Corpse]
    graveyard: [Gravecrawler]
  Bob: {}
actions:
- {cast: Gravecrawler}
expect:
  outcomes:
  - Gravecrawler: {zone: battlefield}
---
name: vesuva under blood moon copies nothing
rules: ['614.12']
source: derived
players:
  Alice:
    battlefield: [Blood Moon, Forest]
  Bob: {}
actions:
- {play: Vesuva}
expect:
  outcomes:
  - Vesuva: {tapped: false, name: Vesuva}
---
name: clone under humility copies nothing
rules: ['614.12']
source: derived
players:
  Alice:
    battlefield:
    - Humility
    - {card: Grizzly Bears, id: bear}
  Bob: {}
actions:
- {cast: Clone}
expect:
  outcomes:
  - Clone: {name: Clone, power: 1}
---
name: clone cannot copy what enters beside it
rules: [614.12a]
source: derived
players:
  Alice:
    battlefield: [Glorious Anthem]
    graveyard: [Clone, Serra Angel]
  Bob: {}
actions:
- {effect: Return all creature cards from your graveyard to the battlefield.}
expect:
  outcomes:
  - Clone: {name: Clone}
---
name: urborg does not untap a check land that enters with it
rules: ['614.12']
source: derived
players:
  Alice:
    graveyard: ['Urborg, Tomb of Yawgmoth', Isolated Chapel]
  Bob: {}
actions:
- {effect: Return all land cards from your graveyard to the battlefield.}
expect:
  outcomes:
  - Isolated Chapel: {tapped: true}
---
name: ashaya makes an entering creature a land for root maze
rules: ['614.12']
source: derived
players:
  Alice:
    battlefield: ['Ashaya, Soul of the Wild', Root Maze]
  Bob: {}
actions:
- {cast: Grizzly Bears}
expect:
  outcomes:
  - Grizzly Bears: {tapped: true}
---
name: ashaya enters as a land by her own ability
rules: ['614.12']
source: derived
players:
  Alice:
    battlefield: [Root Maze]
  Bob: {}
actions:
- {cast: 'Ashaya, Soul of the Wild'}
expect:
  outcomes:
  - Ashaya, Soul of the Wild: {tapped: true}
---
name: an artifact under march of the machines meets containment priest
rules: ['614.12']
source: derived
players:
  Alice:
    battlefield: [March of the Machines, Containment Priest]
    graveyard: [Sol Ring]
  Bob: {}
actions:
- effect: Return target artifact card from your graveyard to the battlefield.
  targets: [Sol Ring]
expect:
  outcomes:
  - Sol Ring: {zone: exile}
---
name: grafdigger's cage looks at the card in the graveyard
rules: [614.17d]
source: derived
players:
  Alice:
    battlefield: [March of the Machines, Grafdigger's Cage]
    graveyard: [Sol Ring]
  Bob: {}
actions:
- effect: Return target artifact card from your graveyard to the battlefield.
  targets: [Sol Ring]
expect:
  outcomes:
  - Sol Ring: {zone: battlefield}
---
name: grafdigger's cage stops a god that would be no creature
rules: [614.17d]
source: derived
players:
  Alice:
    battlefield: [Grafdigger's Cage]
    graveyard: ['Thassa, God of the Sea']
  Bob: {}
actions:
- cast: Zombify
  targets: ['Thassa, God of the Sea']
expect:
  outcomes:
  - Thassa, God of the Sea: {zone: graveyard}
---
name: body double copies from a graveyard and enters tapped as it
rules: ['707.5']
source: derived
players:
  Alice:
    graveyard: [Rusted Sentinel]
  Bob: {}
actions:
- cast: Body Double
  choices: [accept]
expect:
  outcomes:
  - Body Double: {tapped: true}
---
name: doubling season doubles the tokens and then their counters
rules: [616.1g]
source: derived
players:
  Alice:
    battlefield: [Doubling Season, Master Biomancer]
  Bob: {}
actions:
- {effect: Create a 1/1 white Soldier creature token.}
expect:
  outcomes:
  - Alice:
      battlefield: {Soldier: 2}
    Soldier:
      counters: {+1/+1: 4}
---
name: two biomancers and hardened scales add once
rules: ['122.6']
source: derived
players:
  Alice:
    battlefield: [2 Master Biomancer, Hardened Scales]
  Bob: {}
actions:
- {cast: Grizzly Bears}
expect:
  outcomes:
  - Grizzly Bears:
      counters: {+1/+1: 5}
---
name: corpsejack may double before the second source of counters
rules: ['616.1']
source: derived
players:
  Alice:
    battlefield: [Corpsejack Menace, Master Biomancer]
  Bob: {}
actions:
- {cast: Triskelion}
expect:
  outcomes:
  - Triskelion:
      counters: {+1/+1: 7}
  - Triskelion:
      counters: {+1/+1: 8}
  - Triskelion:
      counters: {+1/+1: 10}
---
name: amulet of vigor sees a land tapped by kismet
rules: ['614.12']
source: derived
players:
  Alice:
    battlefield: [Amulet of Vigor]
  Bob:
    battlefield: [Kismet]
actions:
- {play: Forest}
expect:
  outcomes:
  - Forest: {tapped: false}
---
name: indestructible leaves umbra armor unused
rules: [614.17c]
source: derived
players:
  Alice:
    battlefield:
    - {card: Darksteel Myr, id: m}
    - {card: Hyena Umbra, attached_to: m}
  Bob: {}
actions:
- {effect: Destroy all creatures.}
expect:
  outcomes:
  - Hyena Umbra: {zone: battlefield}
---
name: umbra armor saves its creature as both are destroyed
rules: [702.89a]
source: derived
players:
  Alice:
    battlefield:
    - {card: Grizzly Bears, id: bear}
    - {card: Hyena Umbra, attached_to: bear}
  Bob: {}
actions:
- {effect: Destroy all nonland permanents.}
expect:
  outcomes:
  - bear: {zone: battlefield}
    Hyena Umbra: {zone: graveyard}
---
name: umbra armor works against wrath of god and regeneration does not
rules: [701.19c]
source: derived
players:
  Alice:
    battlefield:
    - {card: Drudge Skeletons, id: s}
    - {card: Grizzly Bears, id: bear}
    - {card: Hyena Umbra, attached_to: bear}
    pool: B
  Bob: {}
actions:
- {activate: s}
- {cast: Wrath of God}
expect:
  outcomes:
  - bear: {zone: battlefield}
    s: {zone: graveyard}
---
name: progenitus under humility stays in the graveyard
rules: ['113.6']
source: derived
players:
  Alice:
    battlefield: [Humility, Progenitus]
  Bob: {}
actions:
- {effect: Destroy all creatures.}
expect:
  outcomes:
  - Progenitus: {zone: graveyard}
---
name: progenitus is shuffled back past yixlid jailer
rules: ['113.6']
source: derived
players:
  Alice:
    battlefield: [Yixlid Jailer]
    library: [Progenitus]
  Bob: {}
actions:
- {effect: Mill a card.}
expect:
  outcomes:
  - Progenitus: {zone: library}
---
name: a countered spell is exiled by dryad militant
rules: ['614.6']
source: derived
players:
  Alice: {}
  Bob:
    battlefield: [Dryad Militant]
actions:
- cast: Lightning Bolt
  targets: [Bob]
  hold: true
- cast: Counterspell
  by: Bob
  targets: [Lightning Bolt]
expect:
  outcomes:
  - Lightning Bolt: {zone: exile}
    Counterspell: {zone: exile}
---
name: a bolt that kills dryad militant is still exiled
rules: ['704.3']
source: derived
players:
  Alice: {}
  Bob:
    battlefield: [Dryad Militant]
actions:
- cast: Lightning Bolt
  targets: [Dryad Militant]
expect:
  outcomes:
  - Lightning Bolt: {zone: exile}
---
name: a murder that kills dryad militant is not exiled
rules: [608.2n]
source: derived
players:
  Alice: {}
  Bob:
    battlefield: [Dryad Militant]
actions:
- cast: Murder
  targets: [Dryad Militant]
expect:
  outcomes:
  - Murder: {zone: graveyard}
---
name: leyline of the void goes by owner
rules: ['614.6']
source: derived
players:
  Alice:
    battlefield:
    - Leyline of the Void
    - {card: Grizzly Bears, id: bear, owner: Bob}
  Bob: {}
actions:
- {effect: Destroy all creatures.}
expect:
  outcomes:
  - bear: {zone: exile}
---
name: redirected damage to a protected creature gains no life
rules: [702.15b]
source: derived
players:
  Alice:
    battlefield:
    - {card: Vampire Nighthawk, id: n}
  Bob:
    battlefield:
    - {card: White Knight, id: k}
    - {card: Pariah, attached_to: k}
actions:
- {effect: This creature deals 2 damage to each opponent., source: n}
expect:
  outcomes:
  - Alice: {life: 20}
    Bob: {life: 20}
---
name: deathtouch follows redirected damage
rules: ['614.9']
source: derived
players:
  Alice:
    battlefield:
    - {card: Vampire Nighthawk, id: n}
  Bob:
    battlefield: [Palisade Giant]
actions:
- {effect: This creature deals 1 damage to each opponent., source: n}
expect:
  outcomes:
  - Palisade Giant: {zone: graveyard}
    Alice: {life: 21}
---
name: one shield meets both parts of an earthquake on a giant
rules: ['615.7']
source: derived
players:
  Alice: {}
  Bob:
    battlefield: [Palisade Giant]
actions:
- effect: Prevent the next 3 damage that would be dealt to target creature this turn.
  targets: [Palisade Giant]
- {cast: Earthquake, x: 2}
expect:
  outcomes:
  - Palisade Giant: {damage: 1}
---
name: phantom centaur loses one counter to two simultaneous sources
rules: ['615.5']
source: derived
players:
  Alice:
    battlefield:
    - {card: Grizzly Bears, id: bear}
    - {card: Runeclaw Bear, id: r}
  Bob:
    battlefield:
    - card: Phantom Centaur
      id: p
      counters: {+1/+1: 3}
turn: {player: Bob}
actions:
- attack: {p: Alice}
- block: {bear: p, r: p}
- {advance: main2}
expect:
  outcomes:
  - p:
      counters: {+1/+1: 2}
---
name: nine lives gets a counter for each source
rules: ['615.5']
source: derived
players:
  Alice:
    battlefield:
    - {card: Grizzly Bears, id: bear}
    - {card: Runeclaw Bear, id: r}
  Bob:
    battlefield: [Nine Lives]
actions:
- attack: {bear: Bob, r: Bob}
- {advance: main2}
expect:
  outcomes:
  - Nine Lives:
      counters: {incarnation: 2}
---
name: torbran adds to damage that a giant takes only once
rules: ['614.5']
source: derived
players:
  Alice:
    battlefield: ['Torbran, Thane of Red Fell']
  Bob:
    battlefield: [Palisade Giant]
actions:
- cast: Lightning Bolt
  targets: [Bob]
expect:
  outcomes:
  - Palisade Giant: {damage: 5}
---
name: vigor and hardened scales after a doubler
rules: ['615.5']
source: derived
players:
  Alice:
    battlefield: [Furnace of Rath]
  Bob:
    battlefield:
    - Vigor
    - Hardened Scales
    - {card: Grizzly Bears, id: bear}
actions:
- cast: Lightning Bolt
  targets: [bear]
expect:
  outcomes:
  - bear:
      counters: {+1/+1: 4}
  - bear:
      counters: {+1/+1: 7}
---
name: melira stops wither counters but not deathtouch
rules: [120.3d]
source: derived
players:
  Alice:
    battlefield:
    - {card: Vampire Nighthawk, id: n}
    - Everlasting Torment
  Bob:
    battlefield:
    - Melira, Sylvok Outcast
    - {card: Colossal Dreadmaw, id: big}
actions:
- effect: This creature deals 1 damage to target creature.
  source: n
  targets: [big]
expect:
  outcomes:
  - big: {zone: graveyard}
    Alice: {life: 20}
---
name: soul-scar mage turns damage into counters for doubling season
rules: ['614.16']
source: derived
players:
  Alice:
    battlefield: [Soul-Scar Mage]
  Bob:
    battlefield:
    - Doubling Season
    - {card: Colossal Dreadmaw, id: big}
actions:
- cast: Shock
  targets: [big]
expect:
  outcomes:
  - big:
      counters: {-1/-1: 4}
---
name: a damage cap comes before or after an adder and a doubler
rules: ['616.1']
source: derived
players:
  Alice:
    battlefield: ['Torbran, Thane of Red Fell', Furnace of Rath]
  Bob:
    battlefield: [Divine Presence]
actions:
- cast: Shock
  targets: [Bob]
expect:
  outcomes:
  - Bob: {life: 17}
  - Bob: {life: 15}
  - Bob: {life: 14}
---
name: questing beast ignores a fog
rules: ['615.12']
source: derived
players:
  Alice:
    battlefield:
    - {card: Questing Beast, id: q}
  Bob: {}
actions:
- {cast: Fog}
- attack: {q: Bob}
- {advance: main2}
expect:
  outcomes:
  - Bob: {life: 16}
---
name: undead alchemist mills the doubled damage or the plain
rules: ['616.1']
source: derived
players:
  Alice:
    battlefield:
    - {card: Undead Alchemist, id: u}
    - Furnace of Rath
  Bob: {}
actions:
- attack: {u: Bob}
- {advance: main2}
expect:
  outcomes:
  - Bob: {graveyard: 4, life: 20}
  - Bob: {graveyard: 8, life: 20}
---
name: angel's grace holds against doubled life loss
rules: [120.4c]
source: derived
players:
  Alice:
    battlefield: [Bloodletter of Aclazotz]
  Bob: {life: 5}
actions:
- {cast: Angel's Grace, by: Bob}
- cast: Lightning Bolt
  targets: [Bob]
expect:
  outcomes:
  - Bob: {life: 1}
---
name: a stolen torbran serves its new controller
rules: ['109.5']
source: derived
players:
  Alice: {}
  Bob:
    battlefield:
    - {card: 'Torbran, Thane of Red Fell', id: t}
actions:
- cast: Act of Treason
  targets: [t]
- cast: Lightning Bolt
  targets: [Bob]
expect:
  outcomes:
  - Bob: {life: 15}
---
name: fellwar stone sees an opposing dryad arbor turned to a frog
rules: ['106.7']
source: derived
players:
  Alice:
    battlefield: [Fellwar Stone]
  Bob:
    battlefield: [Dryad Arbor]
actions:
- cast: Turn to Frog
  targets: [Dryad Arbor]
expect:
  outcomes:
  - Fellwar Stone: {could_produce: ''}
---
name: a pool sees a land that spreading seas made of its twin
rules: ['106.7']
source: derived
players:
  Alice:
    battlefield:
    - {card: Reflecting Pool, id: a}
    - {card: Reflecting Pool, id: b}
    - {card: Spreading Seas, attached_to: b}
  Bob: {}
expect:
  could_produce: {a: U, b: U}
---
name: a pool under contamination needs a real source
rules: ['106.7']
source: derived
players:
  Alice:
    battlefield: [Contamination, Reflecting Pool]
  Bob:
    battlefield: [Exotic Orchard, Forest]
expect:
  could_produce: {Reflecting Pool: '', Exotic Orchard: '', Forest: B}
---
name: an orchard sees through two rounds of replacement
rules: ['106.7']
source: derived
players:
  Alice:
    battlefield: [Pulse of Llanowar, Forest, Reflecting Pool, Ritual of Subdual]
  Bob:
    battlefield: [Exotic Orchard]
expect:
  could_produce: {Forest: WUBRGC, Exotic Orchard: C}
