name: any of five opponents may protect a siege
rules: ["310.12a"]
source: model-labelled
players:
  Alice: {}
  Bob: {}
  Cara: {}
  Dan: {}
  Eve: {}
  Finn: {}
actions:
  - {cast: Invasion of Belenon}
expect:
  outcomes:
    - {Invasion of Belenon: {protector: Bob}}
    - {Invasion of Belenon: {protector: Cara}}
    - {Invasion of Belenon: {protector: Dan}}
    - {Invasion of Belenon: {protector: Eve}}
    - {Invasion of Belenon: {protector: Finn}}
---
name: a protector who borrows the siege picks another and it stays when the siege returns
rules: ["704.5y"]
source: model-labelled
players:
  Alice: {battlefield: [{card: Invasion of Belenon, id: siege, protector: Bob}]}
  Bob: {}
  Cara: {}
  Dan: {}
turn: {player: Bob}
actions:
  - {effect: Gain control of target permanent until end of turn., targets: [siege]}
  - {advance: upkeep}
expect:
  outcomes:
    - {siege: {controller: Alice, protector: Bob}}
    - {siege: {controller: Alice, protector: Cara}}
    - {siege: {controller: Alice, protector: Dan}}
---
name: a third player defeats a siege and its controller casts it
rules: ["310.9b", "310.12b"]
source: model-labelled
players:
  Alice: {battlefield: [{card: Invasion of Kamigawa, id: siege, protector: Bob}]}
  Bob: {}
  Cara: {battlefield: [Craw Wurm]}
turn: {player: Cara}
actions:
  - {attack: {Craw Wurm: siege}}
  - {advance: main2, choices: [accept]}
expect:
  outcomes:
    - {siege: {controller: Alice, name: Rooftop Saboteurs}}
---
name: a stolen siege is cast by the thief
rules: ["310.12b"]
source: model-labelled
players:
  Alice: {battlefield: [{card: Invasion of Kamigawa, id: siege, owner: Bob, counters: {defense: 2}}]}
  Bob: {}
actions:
  - {cast: Shock, targets: [siege], choices: [accept]}
expect:
  outcomes:
    - {siege: {controller: Alice, name: Rooftop Saboteurs, owner: Bob}}
---
name: a siege that changes controller in combat is no longer attacked
rules: ["506.4"]
source: model-labelled
players:
  Alice: {battlefield: [{card: Invasion of Kamigawa, id: siege, protector: Bob}, Hill Giant]}
  Bob: {}
  Cara: {}
actions:
  - {attack: {Hill Giant: siege}}
  - {effect: Gain control of target permanent., by: Cara, targets: [siege]}
  - {advance: main2}
expect:
  outcomes:
    - {siege: {controller: Cara, protector: Bob, counters: {defense: 4}}, Bob: {life: 20}}
---
name: the protector may still block what attacked a siege that has gone
rules: ["506.4c"]
source: model-labelled
players:
  Alice: {battlefield: [{card: Invasion of Kamigawa, id: siege, protector: Bob}, Grizzly Bears]}
  Bob: {battlefield: [Hill Giant]}
  Cara: {}
actions:
  - {attack: {Grizzly Bears: siege}}
  - {cast: Boomerang, by: Cara, targets: [siege]}
  - {block: {Hill Giant: Grizzly Bears}}
  - {advance: main2}
expect:
  outcomes:
    - {Grizzly Bears: {zone: graveyard}}
---
name: an attack goes on after the protector has left
rules: ["704.5x"]
source: model-labelled
players:
  Alice: {battlefield: [{card: Invasion of Kamigawa, id: siege, protector: Bob}, Hill Giant]}
  Bob: {}
  Cara: {}
  Dan: {}
actions:
  - {attack: {Hill Giant: siege}}
  - {concede: Bob}
  - {advance: main2}
expect:
  outcomes:
    - {siege: {protector: Cara, counters: {defense: 1}}}
    - {siege: {protector: Dan, counters: {defense: 1}}}
---
name: a new protector is chosen as soon as the last attacker dies
rules: ["704.5x"]
source: model-labelled
players:
  Alice: {battlefield: [{card: Invasion of Kamigawa, id: siege, protector: Bob}, Grizzly Bears]}
  Bob: {}
  Cara: {}
actions:
  - {attack: {Grizzly Bears: siege}}
  - {concede: Bob}
  - {cast: Shock, by: Cara, targets: [Grizzly Bears]}
expect:
  outcomes:
    - {siege: {protector: Cara}}
---
name: a protector who dies in the combat that defeats the siege changes nothing
rules: ["704.5x", "310.12b"]
source: model-labelled
players:
  Alice: {battlefield: [{card: Invasion of Kamigawa, id: siege, protector: Bob}, Craw Wurm, Grizzly Bears]}
  Bob: {life: 2}
  Cara: {}
actions:
  - {attack: {Craw Wurm: siege, Grizzly Bears: Bob}}
  - {advance: main2, choices: [accept]}
expect:
  outcomes:
    - {siege: {name: Rooftop Saboteurs}, Bob: {lost: true}}
---
name: a siege leaves with its owner while it is attacked
rules: ["800.4a", "506.4c"]
source: model-labelled
players:
  Alice: {battlefield: [Hill Giant]}
  Bob: {battlefield: [{card: Invasion of Kamigawa, id: siege, protector: Cara}]}
  Cara: {}
actions:
  - {attack: {Hill Giant: siege}}
  - {concede: Bob}
  - {advance: main2}
expect:
  outcomes:
    - {siege: {zone: gone}, Cara: {life: 20}}
---
name: first strike defeats a siege and the rest hit nothing
rules: ["510.4", "506.4c"]
source: model-labelled
players:
  Alice: {battlefield: [{card: Invasion of Belenon, id: siege, counters: {defense: 2}}, Youthful Knight, Vampire Nighthawk]}
  Bob: {}
actions:
  - {attack: {Youthful Knight: siege, Vampire Nighthawk: siege}}
  - {advance: main2, choices: [accept]}
expect:
  outcomes:
    - {siege: {name: Belenon War Anthem}, Alice: {life: 20}, Bob: {life: 20}}
---
name: several attackers remove the last counter once
rules: ["310.12b"]
source: model-labelled
players:
  Alice: {battlefield: [{card: Invasion of Zendikar, id: siege}, Hill Giant, Vampire Nighthawk, {token: 1/1 white Soldier creature, id: crowd, count: 3}]}
  Bob: {}
actions:
  - {attack: {Hill Giant: siege, Vampire Nighthawk: siege, crowd: siege}}
  - {advance: main2, choices: [accept]}
expect:
  outcomes:
    - {siege: {name: Awakened Skyclave}, Alice: {life: 22}}
---
name: deathtouch and infect mean nothing special to a battle
rules: ["120.3h"]
source: model-labelled
players:
  Alice: {battlefield: [{card: Invasion of Kamigawa, id: siege}, Typhoid Rats, Glistener Elf]}
  Bob: {}
actions:
  - {attack: {Typhoid Rats: siege, Glistener Elf: siege}}
  - {advance: main2}
expect:
  outcomes:
    - {siege: {zone: battlefield, counters: {defense: 2, -1/-1: 0}}}
---
name: rooftop saboteurs draws for hitting a battle
rules: ["310.6"]
source: model-labelled
players:
  Alice: {battlefield: [{card: Invasion of Belenon, id: siege}, Rooftop Saboteurs]}
  Bob: {}
actions:
  - {attack: {Rooftop Saboteurs: siege}}
  - {advance: main2}
expect:
  outcomes:
    - {Alice: {hand: 1}, siege: {counters: {defense: 3}}}
---
name: a back face cast from a siege can be countered
rules: ["310.12b", "701.6a"]
source: model-labelled
players:
  Alice: {battlefield: [{card: Invasion of Kamigawa, id: siege, counters: {defense: 1}}]}
  Bob: {}
actions:
  - {effect: Remove a defense counter from target battle., hold: true}
  - {resolve: true, choices: [accept]}
  - {cast: Essence Scatter, by: Bob, targets: [siege]}
expect:
  outcomes:
    - {siege: {zone: graveyard, name: Invasion of Kamigawa}}
---
name: a defeated siege that gets a counter back is still exiled
rules: ["310.12b"]
source: model-labelled
players:
  Alice: {battlefield: [{card: Invasion of Kamigawa, id: siege, counters: {defense: 1}}]}
  Bob: {}
actions:
  - {effect: Remove a defense counter from target battle., hold: true}
  - {effect: Put a defense counter on target battle., choices: [decline]}
expect:
  outcomes:
    - {siege: {zone: exile}}
---
name: a defeated siege that is flickered is a new battle
rules: ["400.7"]
source: model-labelled
players:
  Alice: {battlefield: [{card: Invasion of Belenon, id: siege, counters: {defense: 1}}]}
  Bob: {}
actions:
  - {effect: Remove a defense counter from target battle., hold: true}
  - {effect: "Exile target battle, then return it to the battlefield under its owner's control."}
expect:
  outcomes:
    - {siege: {name: Invasion of Belenon, counters: {defense: 5}}}
---
name: a defeated siege that is destroyed in response stays in the graveyard
rules: ["400.7"]
source: model-labelled
players:
  Alice: {battlefield: [{card: Invasion of Belenon, id: siege, counters: {defense: 1}}]}
  Bob: {}
actions:
  - {effect: Remove a defense counter from target battle., hold: true}
  - {effect: Destroy target battle.}
expect:
  outcomes:
    - {siege: {zone: graveyard}}
---
name: a flickered back face returns as the battle
rules: ["712.14"]
source: model-labelled
players:
  Alice: {battlefield: [{card: Rooftop Saboteurs, id: siege}]}
  Bob: {}
actions:
  - {cast: Cloudshift, targets: [siege]}
expect:
  outcomes:
    - {siege: {name: Invasion of Kamigawa, counters: {defense: 4}, protector: Bob}}
---
name: proliferate adds defense
rules: ["701.34a"]
source: model-labelled
players:
  Alice: {battlefield: [{card: Invasion of Kamigawa, id: siege}]}
  Bob: {}
actions:
  - {effect: Proliferate.}
expect:
  outcomes:
    - {siege: {counters: {defense: 4}}}
    - {siege: {counters: {defense: 5}}}
---
name: a siege with no abilities has no trigger and goes to the graveyard
rules: ["310.12b", "704.5v"]
source: model-labelled
players:
  Alice: {battlefield: [{card: Invasion of Kamigawa, id: siege, counters: {defense: 2}}]}
  Bob: {}
actions:
  - {effect: Target battle loses all abilities until end of turn.}
  - {cast: Shock, targets: [siege]}
expect:
  outcomes:
    - {siege: {zone: graveyard}}
---
name: a siege that enters with no defense waits for its enters trigger
rules: ["704.5v"]
source: model-labelled
players:
  Alice: {}
  Bob: {battlefield: ["Vorinclex, Monstrous Raider"]}
cards: [{name: Small Invasion, mana_cost: "{1}", type_line: Battle — Siege, defense: "1", oracle_text: "When this Siege enters, you gain 3 life."}]
actions:
  - {cast: Small Invasion, hold: true}
  - {resolve: true}
expect:
  outcomes:
    - {Small Invasion: {zone: battlefield, counters: {defense: 0}}}
---
name: rule of law keeps a siege defeated by a spell in exile
rules: ["601.3"]
source: model-labelled
players:
  Alice: {battlefield: [{card: Invasion of Kamigawa, id: siege, counters: {defense: 2}}, Rule of Law]}
  Bob: {}
actions:
  - {cast: Shock, targets: [siege]}
expect:
  outcomes:
    - {siege: {zone: exile}}
---
name: a tax on the back face is paid from the pool
rules: ["118.9d"]
source: model-labelled
players:
  Alice: {battlefield: [{card: Invasion of Belenon, id: siege, counters: {defense: 2}}, "Thalia, Guardian of Thraben"], pool: W}
  Bob: {}
actions:
  - {cast: Shock, targets: [siege]}
expect:
  outcomes:
    - {siege: {zone: exile}, Alice: {pool: W}}
    - {siege: {zone: battlefield}, Alice: {pool: ""}}
---
name: a clone of a back face is that creature with no mana value
rules: ["712.8e"]
source: model-labelled
players:
  Alice: {battlefield: [Rooftop Saboteurs]}
  Bob: {}
actions:
  - {cast: Clone, choices: [accept]}
  - {effect: Destroy each creature with mana value 0.}
expect:
  outcomes:
    - {Clone: {zone: graveyard}, Rooftop Saboteurs: {zone: battlefield}}
---
name: an animated siege cannot block
rules: ["509.1a"]
source: model-labelled
players:
  Alice: {battlefield: [Grizzly Bears]}
  Bob: {battlefield: [{card: Invasion of Belenon, id: siege}]}
actions:
  - {effect: Target battle becomes a 3/3 creature in addition to its other types until end of turn.}
  - {attack: {Grizzly Bears: Bob}}
  - {block: {siege: Grizzly Bears}}
expect: {illegal: true}
---
name: an indestructible siege is still defeated
rules: ["310.12b", "704.5m"]
source: model-labelled
players:
  Alice: {battlefield: [{card: Invasion of Belenon, id: siege, counters: {defense: 2}}, {card: Indestructibility, attached_to: siege}]}
  Bob: {}
actions:
  - {cast: Shock, targets: [siege], choices: [decline]}
expect:
  outcomes:
    - {siege: {zone: exile}, Indestructibility: {zone: graveyard}}
---
name: x reaches an enters trigger even when the permanent has left
rules: ["107.3m"]
source: model-labelled
players:
  Alice: {}
  Bob: {}
actions:
  - {cast: Invasion of New Phyrexia, x: 2, hold: true}
  - {resolve: true}
  - {cast: Boomerang, targets: [Invasion of New Phyrexia]}
expect:
  outcomes:
    - {Alice: {battlefield: {Knight: 2}}}
