name: a sorcery cannot answer a spell
rules: ["117.1a"]
source: model-labelled
players:
  Alice: {}
  Bob: {}
actions:
  - {cast: Shock, targets: [Bob], hold: true}
  - {cast: Divination}
expect: {illegal: true}
---
name: a creature with flash is cast in the opponent's end step
rules: ["702.8a"]
source: model-labelled
players:
  Alice: {}
  Bob: {}
turn: {player: Bob, step: end}
actions:
  - {cast: Ambush Viper, by: Alice}
expect:
  outcomes:
    - {Ambush Viper: {zone: battlefield, controller: Alice}}
---
name: leyline of anticipation gives a sorcery flash
rules: ["702.8a"]
source: model-labelled
players:
  Alice: {battlefield: [Leyline of Anticipation]}
  Bob: {}
turn: {player: Bob, step: upkeep}
actions:
  - {cast: Divination, by: Alice}
expect:
  outcomes:
    - {Alice: {hand: 2}}
---
name: a response kills the target and the spell does nothing at all
rules: ["608.2b"]
source: model-labelled
players:
  Alice: {}
  Bob: {battlefield: [Grizzly Bears]}
actions:
  - {cast: Lightning Helix, targets: [Grizzly Bears], hold: true}
  - {cast: Unsummon, by: Bob, targets: [Grizzly Bears]}
expect:
  outcomes:
    - {Alice: {life: 20, graveyard: 1}, Grizzly Bears: {zone: hand}}
---
name: a spell with one target left does the rest
rules: ["608.2b", "601.2d"]
source: model-labelled
players:
  Alice: {}
  Bob: {battlefield: [Grizzly Bears]}
actions:
  - {cast: Electrolyze, targets: [Grizzly Bears, Bob], divide: [1, 1], hold: true}
  - {cast: Unsummon, by: Bob, targets: [Grizzly Bears]}
expect:
  outcomes:
    - {Alice: {hand: 1}, Bob: {life: 19}}
---
name: a flickered target is a new object
rules: ["400.7", "608.2b"]
source: model-labelled
players:
  Alice: {}
  Bob: {battlefield: [Grizzly Bears]}
actions:
  - {cast: Murder, targets: [Grizzly Bears], hold: true}
  - {cast: Cloudshift, by: Bob, targets: [Grizzly Bears]}
expect:
  outcomes:
    - {Grizzly Bears: {zone: battlefield}}
---
name: hexproof gained in response makes an aura fail
rules: ["608.3b", "702.11b"]
source: model-labelled
players:
  Alice: {}
  Bob: {battlefield: [Grizzly Bears]}
actions:
  - {cast: Pacifism, targets: [Grizzly Bears], hold: true}
  - {cast: Blossoming Defense, by: Bob, targets: [Grizzly Bears]}
expect:
  outcomes:
    - {Pacifism: {zone: graveyard}}
---
name: resolve takes only the top of the stack
rules: ["608.1"]
source: model-labelled
players:
  Alice: {}
  Bob: {}
actions:
  - {cast: Lightning Bolt, targets: [Bob], hold: true}
  - {cast: Shock, targets: [Bob], hold: true}
  - {resolve: true}
  - {cast: Counterspell, by: Bob, targets: [Lightning Bolt]}
expect:
  outcomes:
    - {Bob: {life: 18}, Lightning Bolt: {zone: graveyard}}
---
name: a counterspell is countered
rules: ["701.6a"]
source: model-labelled
players:
  Alice: {}
  Bob: {}
actions:
  - {cast: Grizzly Bears, hold: true}
  - {cast: Counterspell, by: Bob, targets: [Grizzly Bears], hold: true}
  - {cast: Negate, targets: [Counterspell]}
expect:
  outcomes:
    - {Grizzly Bears: {zone: battlefield}}
---
name: mana leak can be paid for only from the pool
rules: ["118.12"]
source: model-labelled
players:
  Alice: {pool: GGG}
  Bob: {}
actions:
  - {cast: Grizzly Bears, hold: true}
  - {cast: Mana Leak, by: Bob, targets: [Grizzly Bears]}
expect:
  outcomes:
    - {Grizzly Bears: {zone: battlefield}, Alice: {pool: ""}}
    - {Grizzly Bears: {zone: graveyard}, Alice: {pool: GGG}}
---
name: split second stops a response
rules: ["702.61a"]
source: model-labelled
players:
  Alice: {}
  Bob: {}
actions:
  - {cast: Sudden Shock, targets: [Bob], hold: true}
  - {cast: Shock, by: Bob, targets: [Alice]}
expect: {illegal: true}
---
name: a mode without a legal target is not open
rules: ["700.2a"]
source: model-labelled
players:
  Alice: {}
  Bob: {battlefield: [Grizzly Bears]}
actions:
  - {cast: Abrade}
expect:
  outcomes:
    - {Grizzly Bears: {zone: graveyard}}
---
name: two modes take their targets in order
rules: ["700.2", "601.2c"]
source: model-labelled
players:
  Alice: {}
  Bob: {battlefield: [Grizzly Bears, Sol Ring]}
actions:
  - {cast: Kolaghan's Command, modes: [3, 4], targets: [Sol Ring, Grizzly Bears]}
expect:
  outcomes:
    - {Bob: {battlefield: 0}}
---
name: too few modes are illegal
rules: ["700.2"]
source: model-labelled
players:
  Alice: {}
  Bob: {}
actions:
  - {cast: Kolaghan's Command, modes: [4], targets: [Bob]}
expect: {illegal: true}
---
name: every division among the named targets is tried
rules: ["601.2d"]
source: model-labelled
players:
  Alice: {}
  Bob: {}
actions:
  - {cast: Arc Lightning, targets: [Alice, Bob]}
expect:
  outcomes:
    - {Alice: {life: 19}, Bob: {life: 18}}
    - {Alice: {life: 18}, Bob: {life: 19}}
---
name: a target cannot be given nothing
rules: ["601.2d"]
source: model-labelled
players:
  Alice: {}
  Bob: {}
actions:
  - {cast: Arc Lightning, targets: [Alice, Bob], divide: [0, 3]}
expect: {illegal: true}
---
name: damage is divided among alike tokens
rules: ["601.2d"]
source: model-labelled
players:
  Alice: {}
  Bob: {battlefield: [{token: 1/1 white Soldier creature, id: Soldier, count: 4}]}
actions:
  - {cast: Arc Lightning, targets: [Soldier, Soldier#2, Soldier#3]}
expect:
  outcomes:
    - {Bob: {battlefield: 1}}
---
name: an open division may take several of a group
rules: ["601.2d"]
source: model-labelled
players:
  Alice: {}
  Bob: {battlefield: [{token: 1/1 white Soldier creature, id: guards, count: 4}]}
actions:
  - {cast: Pyrokinesis}
expect:
  outcomes:
    - {Bob: {battlefield: 0}}
    - {Bob: {battlefield: 1}}
    - {Bob: {battlefield: 2}}
    - {Bob: {battlefield: 3}}
    - {Bob: {battlefield: 4}}
---
name: the same object is not two of one word's targets
rules: ["115.3"]
source: model-labelled
players:
  Alice: {}
  Bob: {battlefield: [Grizzly Bears]}
actions:
  - {cast: Arc Lightning, targets: [Grizzly Bears, Grizzly Bears]}
expect: {illegal: true}
---
name: kicker is paid on top of the mana cost
rules: ["702.33a"]
source: model-labelled
players:
  Alice: {pool: RRRRRR}
  Bob: {}
actions:
  - {cast: Burst Lightning, targets: [Bob], kicked: true, pay: true}
expect:
  outcomes:
    - {Alice: {pool: R}, Bob: {life: 16}}
---
name: an unkicked spell needs no target for its kicked part
rules: ["702.33g"]
source: model-labelled
players:
  Alice: {}
  Bob: {battlefield: [Sol Ring]}
actions:
  - {cast: Orim's Thunder, targets: [Sol Ring]}
expect:
  outcomes:
    - {Sol Ring: {zone: graveyard}}
---
name: a kicked creature's trigger knows it
rules: ["702.33d", "603.4"]
source: model-labelled
players:
  Alice: {}
  Bob: {}
actions:
  - {cast: Goblin Bushwhacker, kicked: true}
  - {attack: {Goblin Bushwhacker: Bob}}
  - {advance: main2}
expect:
  outcomes:
    - {Bob: {life: 18}}
---
name: force of will costs a life and a blue card
rules: ["118.9"]
source: model-labelled
players:
  Alice: {}
  Bob: {hand: [Force of Will, Opt, Shock]}
actions:
  - {cast: Grizzly Bears, hold: true}
  - {cast: Force of Will, alternative: true, targets: [Grizzly Bears]}
expect:
  outcomes:
    - {Bob: {life: 19}, Opt: {zone: exile}, Grizzly Bears: {zone: graveyard}}
---
name: snuff out has no alternative cost without a swamp
rules: ["118.9"]
source: model-labelled
players:
  Alice: {}
  Bob: {battlefield: [Grizzly Bears]}
actions:
  - {cast: Snuff Out, alternative: true, targets: [Grizzly Bears]}
expect: {illegal: true}
---
name: a free spell still pays its additional cost
rules: ["118.9d"]
source: model-labelled
players:
  Alice: {}
  Bob: {}
actions:
  - {cast: Village Rites, free: true}
expect: {illegal: true}
---
name: omniscience casts from the hand with an empty pool
rules: ["118.9"]
source: model-labelled
players:
  Alice: {battlefield: [Omniscience]}
  Bob: {}
actions:
  - {cast: Hill Giant, pay: true}
expect:
  outcomes:
    - {Hill Giant: {zone: battlefield}}
---
name: flashback exiles the card even when it is countered
rules: ["702.34a"]
source: model-labelled
players:
  Alice: {graveyard: [Think Twice]}
  Bob: {}
actions:
  - {cast: Think Twice, hold: true}
  - {cast: Counterspell, by: Bob, targets: [Think Twice]}
expect:
  outcomes:
    - {Think Twice: {zone: exile}, Alice: {hand: 0}}
---
name: a card in the graveyard cannot be cast
rules: ["601.3"]
source: model-labelled
players:
  Alice: {graveyard: [Opt]}
  Bob: {}
actions:
  - {cast: Opt}
expect: {illegal: true}
---
name: a legendary sorcery needs a legend
rules: ["205.4e"]
source: model-labelled
players:
  Alice: {}
  Bob: {}
actions:
  - {cast: Jaya's Immolating Inferno, x: 2, targets: [Bob]}
expect: {illegal: true}
---
name: rule of law allows one spell a turn
rules: ["601.3"]
source: model-labelled
players:
  Alice: {battlefield: [Rule of Law]}
  Bob: {}
actions:
  - {cast: Shock, targets: [Bob]}
  - {cast: Opt}
expect: {illegal: true}
---
name: the count of spells starts again next turn
rules: ["601.3"]
source: model-labelled
players:
  Alice: {battlefield: [Rule of Law]}
  Bob: {}
actions:
  - {cast: Shock, targets: [Bob]}
  - {advance: upkeep}
  - {cast: Lightning Bolt, by: Alice, targets: [Bob]}
expect:
  outcomes:
    - {Bob: {life: 15}}
---
name: an adventure is exiled and its creature cast from there
rules: ["715.3d"]
source: model-labelled
players:
  Alice: {hand: [{card: Beanstalk Giant, id: giant}], battlefield: [Forest], library: [Island]}
  Bob: {}
actions:
  - {cast: giant, choices: [Fertile Footsteps, Island]}
  - {cast: giant}
expect:
  outcomes:
    - {giant: {zone: battlefield, power: 2}}
---
name: an exiled adventure cannot be cast as the adventure again
rules: ["715.3d"]
source: model-labelled
players:
  Alice: {hand: [{card: Beanstalk Giant, id: giant}]}
  Bob: {}
actions:
  - {cast: giant, choices: [Fertile Footsteps]}
  - {cast: giant, choices: [Fertile Footsteps]}
expect: {illegal: true}
---
name: a countered adventure goes to the graveyard
rules: ["715.3d"]
source: model-labelled
players:
  Alice: {}
  Bob: {}
actions:
  - {cast: Fertile Footsteps, hold: true}
  - {cast: Negate, by: Bob, targets: [Fertile Footsteps]}
expect:
  outcomes:
    - {Fertile Footsteps: {zone: graveyard}}
---
name: either half of a split card may be cast
rules: ["709.3"]
source: model-labelled
players:
  Alice: {hand: [{card: Fire // Ice, id: split}], battlefield: [Sol Ring]}
  Bob: {}
actions:
  - {cast: split, choices: [Bob, Sol Ring]}
expect:
  outcomes:
    - {Bob: {life: 18}, Sol Ring: {tapped: false}}
    - {Bob: {life: 20}, Sol Ring: {tapped: true}}
---
name: the land face of a modal card is played from the graveyard
rules: ["712.12", "601.3e"]
source: model-labelled
players:
  Alice: {battlefield: [Crucible of Worlds], graveyard: [{card: Bala Ged Recovery, id: land}]}
  Bob: {}
actions:
  - {play: land}
expect:
  outcomes:
    - {land: {zone: battlefield, name: Bala Ged Sanctuary, tapped: true}}
---
name: a pathway is played as either face
rules: ["712.12"]
source: model-labelled
players:
  Alice: {hand: [{card: Branchloft Pathway, id: path}]}
  Bob: {}
actions:
  - {play: path}
expect:
  outcomes:
    - {path: {name: Branchloft Pathway}}
    - {path: {name: Boulderloft Pathway}}
---
name: a modal card that returns to hand shows its front
rules: ["712.8a"]
source: model-labelled
players:
  Alice: {}
  Bob: {}
actions:
  - {play: Bala Ged Sanctuary}
  - {cast: Boomerang, targets: [Bala Ged Sanctuary]}
expect:
  outcomes:
    - {Bala Ged Sanctuary: {zone: hand, name: Bala Ged Recovery}}
---
name: the back of a transforming card cannot be cast
rules: ["712.11"]
source: model-labelled
players:
  Alice: {}
  Bob: {}
actions:
  - {cast: Insectile Aberration}
expect: {illegal: true}
---
name: exploration gives a second land and no third
rules: ["305.2"]
source: model-labelled
players:
  Alice: {battlefield: [Exploration]}
  Bob: {}
actions:
  - {play: Forest}
  - {play: Island}
  - {play: Swamp}
expect: {illegal: true}
---
name: a copy may take a new target
rules: ["707.10c"]
source: model-labelled
players:
  Alice: {}
  Bob: {}
actions:
  - {cast: Lightning Bolt, targets: [Bob], hold: true}
  - {cast: Twincast, by: Bob, targets: [Lightning Bolt]}
expect:
  outcomes:
    - {Alice: {life: 17}, Bob: {life: 17, graveyard: 1}}
    - {Alice: {life: 20}, Bob: {life: 14, graveyard: 1}}
---
name: a morph is cast for three and turned up for its cost
rules: ["702.37c", "702.37e"]
source: model-labelled
players:
  Alice: {pool: WWWWWWW}
  Bob: {}
actions:
  - {cast: Exalted Angel, face_down: true, pay: true}
  - {turn_face_up: Exalted Angel}
expect:
  outcomes:
    - {Exalted Angel: {power: 4}, Alice: {pool: ""}}
---
name: a manifested creature card is turned up for its mana cost
rules: ["701.40b"]
source: model-labelled
players:
  Alice: {pool: RRRR, library: [Hill Giant]}
  Bob: {}
actions:
  - {cast: Soul Summons}
  - {turn_face_up: Hill Giant}
expect:
  outcomes:
    - {Hill Giant: {power: 3}, Alice: {pool: ""}}
---
name: a manifested land stays face down
rules: ["701.40b"]
source: model-labelled
players:
  Alice: {pool: RRRR, library: [Forest]}
  Bob: {}
actions:
  - {cast: Soul Summons}
  - {turn_face_up: Forest}
expect: {illegal: true}
---
name: a clone of a face-down creature is a blank two-two
rules: ["708.2", "707.2"]
source: model-labelled
players:
  Alice: {}
  Bob: {battlefield: [{card: Exalted Angel, face_down: true}]}
actions:
  - {cast: Clone, choices: [accept]}
expect:
  outcomes:
    - {Clone: {power: 2, zone: battlefield}}
---
name: a planeswalker acts once a turn
rules: ["606.3"]
source: model-labelled
players:
  Alice: {battlefield: [{card: Jace Beleren, id: jace}]}
  Bob: {}
actions:
  - {activate: jace, ability: 1}
  - {activate: jace, ability: 1}
expect: {illegal: true}
---
name: an ability resolves after its source has gone
rules: ["113.7a"]
source: model-labelled
players:
  Alice: {battlefield: [Prodigal Pyromancer]}
  Bob: {}
actions:
  - {activate: Prodigal Pyromancer, targets: [Bob], hold: true}
  - {cast: Shock, by: Bob, targets: [Prodigal Pyromancer]}
expect:
  outcomes:
    - {Bob: {life: 19}, Prodigal Pyromancer: {zone: graveyard}}
---
name: ward counters a spell that is not paid for
rules: ["702.21a"]
source: model-labelled
players:
  Alice: {}
  Bob: {battlefield: [Tomakul Honor Guard]}
actions:
  - {cast: Murder, targets: [Tomakul Honor Guard]}
expect:
  outcomes:
    - {Tomakul Honor Guard: {zone: battlefield}}
---
name: cycling works from the hand
rules: ["702.29a"]
source: model-labelled
players:
  Alice: {pool: W, hand: [Secluded Steppe]}
  Bob: {}
actions:
  - {activate: Secluded Steppe}
expect:
  outcomes:
    - {Secluded Steppe: {zone: graveyard}, Alice: {hand: 1}}
---
name: a copy of a spell is not cast
rules: ["707.10"]
source: model-labelled
players:
  Alice: {battlefield: [Guttersnipe]}
  Bob: {}
actions:
  - {cast: Shock, targets: [Bob], hold: true}
  - {cast: Twincast, targets: [Shock], choices: [Bob]}
expect:
  outcomes:
    - {Bob: {life: 12}}
---
name: a copy of a kicked x spell keeps its choices
rules: ["707.10"]
source: model-labelled
players:
  Alice: {}
  Bob: {}
actions:
  - {cast: Blaze, x: 5, targets: [Bob], hold: true}
  - {cast: Twincast, targets: [Blaze], choices: [Bob]}
expect:
  outcomes:
    - {Bob: {life: 10}}
---
name: a spell that cannot be countered resolves
rules: ["101.2"]
source: model-labelled
players:
  Alice: {}
  Bob: {}
actions:
  - {cast: Carnage Tyrant, hold: true}
  - {cast: Counterspell, by: Bob}
expect:
  outcomes:
    - {Carnage Tyrant: {zone: battlefield}}
---
name: a spell's x counts for its mana value on the stack
rules: ["202.3e"]
source: model-labelled
players:
  Alice: {}
  Bob: {}
actions:
  - {cast: Blaze, x: 1, targets: [Bob], hold: true}
  - {cast: Spell Snare, by: Bob, targets: [Blaze]}
expect:
  outcomes:
    - {Bob: {life: 20}}
---
name: a player with hexproof is no target for an opponent
rules: ["702.11c"]
source: model-labelled
players:
  Alice: {}
  Bob: {battlefield: [Leyline of Sanctity]}
actions:
  - {cast: Shock}
expect:
  outcomes:
    - {Alice: {life: 18}}
---
name: an aftermath half is cast from the graveyard and exiled
rules: ["702.127a"]
source: model-labelled
players:
  Alice: {graveyard: [{card: Cut // Ribbons, id: split}]}
  Bob: {}
actions:
  - {cast: split, x: 3}
expect:
  outcomes:
    - {Bob: {life: 17}, split: {zone: exile}}
---
name: a face-down creature spell is a creature spell with no color
rules: ["708.4"]
source: model-labelled
players:
  Alice: {}
  Bob: {}
actions:
  - {cast: Exalted Angel, face_down: true, hold: true}
  - {cast: Essence Scatter, by: Bob}
expect:
  outcomes:
    - {Exalted Angel: {zone: graveyard}}
---
name: a morph turned up in combat deals its own damage
rules: ["708.8"]
source: model-labelled
players:
  Alice: {pool: "", battlefield: [{card: Exalted Angel, face_down: true}]}
  Bob: {}
actions:
  - {attack: {Exalted Angel: Bob}}
  - {effect: "Add {W}{W}{W}{W}."}
  - {turn_face_up: Exalted Angel}
  - {advance: main2}
expect:
  outcomes:
    - {Bob: {life: 16}, Alice: {life: 24}}
---
name: a free cast from an effect ignores timing
rules: ["608.2g"]
source: model-labelled
players:
  Alice: {hand: [Hill Giant]}
  Bob: {}
turn: {player: Bob, step: end}
actions:
  - {effect: You may cast a spell from your hand without paying its mana cost., by: Alice}
expect:
  outcomes:
    - {Hill Giant: {zone: battlefield}}
    - {Hill Giant: {zone: hand}}
