name: a doubled germ leaves the equipment one token to hold
rules: ["301.5c"]
source: model-labelled
players:
  Alice: {battlefield: [Doubling Season]}
  Bob: {}
actions:
  - {cast: Batterskull}
expect:
  outcomes:
    - {Alice: {battlefield: {Phyrexian Germ: 1}}}
---
name: permanents that enter together take timestamps in either order
rules: ["613.7m"]
source: model-labelled
players:
  Alice: {graveyard: [Humility, Opalescence]}
  Bob: {}
actions:
  - {cast: Replenish}
expect:
  outcomes:
    - {Humility: {power: 1}}
    - {Humility: {power: 4}}
---
name: a creature sacrificed to its own ability gets no counter in the graveyard
rules: ["400.7"]
source: model-labelled
players:
  Alice: {battlefield: [Carrion Feeder]}
  Bob: {}
actions:
  - {activate: Carrion Feeder}
expect:
  outcomes:
    - {Carrion Feeder: {zone: graveyard, counters: {+1/+1: 0}}}
---
name: two amounts from one source to one player are halved as one
rules: ["120.4"]
source: model-labelled
players:
  Alice: {battlefield: [Ghosts of the Innocent]}
  Bob: {}
actions:
  - {effect: This permanent deals 1 damage to any target and 3 damage to you., targets: [Alice]}
expect:
  outcomes:
    - {Alice: {life: 18}}
---
name: a delayed trigger still means the creature that died
rules: ["603.7c"]
source: model-labelled
players:
  Alice: {battlefield: ['Liesa, Forgotten Archangel', Grizzly Bears]}
  Bob: {}
actions:
  - {cast: Murder, targets: [Grizzly Bears]}
  - {advance: end}
expect:
  outcomes:
    - {Grizzly Bears: {zone: hand}}
---
name: a dead creature is not another card in its graveyard
rules: ["400.7"]
source: model-labelled
players:
  Alice: {battlefield: [Myr Retriever], graveyard: [Sol Ring]}
  Bob: {}
actions:
  - {cast: Murder, targets: [Myr Retriever]}
expect:
  outcomes:
    - {Myr Retriever: {zone: graveyard}, Sol Ring: {zone: hand}}
---
name: what each player may put onto the battlefield enters at once
rules: ["101.4"]
source: model-labelled
players:
  Alice: {hand: [Containment Priest]}
  Bob: {hand: [Grizzly Bears]}
actions:
  - {cast: Show and Tell, choices: [accept]}
expect:
  outcomes:
    - {Grizzly Bears: {zone: battlefield}}
---
name: every player discards before any draws
rules: ["608.2e"]
source: model-labelled
players:
  Alice: {hand: [Opt, Shock]}
  Bob: {battlefield: [Notion Thief], hand: [Duress]}
actions:
  - {cast: Dark Deal}
expect:
  outcomes:
    - {Alice: {hand: 0}, Bob: {hand: 1, graveyard: 1}}
---
name: a returned card has the toughness of the permanent
rules: ["400.7j"]
source: model-labelled
players:
  Alice: {battlefield: [Glorious Anthem], graveyard: [Grizzly Bears]}
  Bob: {}
actions:
  - {effect: Return target creature card from your graveyard to the battlefield. You gain life equal to its toughness.}
expect:
  outcomes:
    - {Alice: {life: 23}}
---
name: each doubled incubator counts what was exiled before it
rules: ["614.16"]
source: model-labelled
players:
  Alice: {battlefield: [Doubling Season, Grizzly Bears]}
  Bob: {}
actions:
  - {cast: Sunfall}
expect:
  outcomes:
    - {Incubator: {counters: {+1/+1: 2}}}
---
name: the controller of a destroyed creature is not its owner
rules: ["608.2h"]
source: model-labelled
players:
  Alice: {battlefield: [{card: Grizzly Bears, owner: Bob}]}
  Bob: {battlefield: [{token: 1/1 white Soldier creature, count: 2, id: tok}, Darksteel Myr]}
actions:
  - {cast: March of Souls}
expect:
  outcomes:
    - {Alice: {battlefield: {Spirit: 1}}, Bob: {battlefield: {Spirit: 2}}}
---
name: a copy of each token is one doubled event
rules: ["614.16"]
source: model-labelled
players:
  Alice: {battlefield: [Parallel Lives, {token: 1/1 white Soldier creature, count: 3, id: tok}, {token: Treasure}]}
  Bob: {}
actions:
  - {cast: Second Harvest}
expect:
  outcomes:
    - {Alice: {battlefield: {Soldier: 9, Treasure: 3}}}
---
name: alms collector replaces the opponent's part of windfall
rules: ["121.2a"]
source: model-labelled
players:
  Alice: {battlefield: [Alms Collector], hand: [Opt]}
  Bob: {hand: [3 Shock]}
actions:
  - {cast: Windfall}
expect:
  outcomes:
    - {Alice: {hand: 4}, Bob: {hand: 1}}
---
name: creatures that return together see each other enter and copy none of them
rules: ["603.6a"]
source: model-labelled
players:
  Alice: {battlefield: [Grizzly Bears], graveyard: [Hill Giant, Clone, Soul Warden]}
  Bob: {graveyard: ['Thalia, Heretic Cathar']}
actions:
  - {cast: Living Death}
expect:
  outcomes:
    - {Alice: {life: 23}, Hill Giant: {tapped: false}, Clone: {zone: graveyard}}
---
name: moved counters are put, so hardened scales adds one
rules: ["122.5"]
source: model-labelled
players:
  Alice: {battlefield: [Hardened Scales, The Ozolith, {card: Grizzly Bears, counters: {+1/+1: 2}}, Hill Giant]}
  Bob: {}
actions:
  - {cast: Murder, targets: [Grizzly Bears]}
  - {advance: begin_combat}
expect:
  outcomes:
    - {Hill Giant: {counters: {+1/+1: 0}}, The Ozolith: {counters: {+1/+1: 2}}}
    - {Hill Giant: {counters: {+1/+1: 3}}, The Ozolith: {counters: {+1/+1: 0}}}
---
name: counters that cannot be put are not moved
rules: ["122.5"]
source: model-labelled
players:
  Alice: {battlefield: [{card: The Ozolith, counters: {+1/+1: 2}}, Hill Giant]}
  Bob: {battlefield: [Solemnity]}
actions:
  - {advance: begin_combat}
expect:
  outcomes:
    - {The Ozolith: {counters: {+1/+1: 2}}}
---
name: magecraft sees two casts and a copy
rules: ["707.10"]
source: model-labelled
players:
  Alice: {battlefield: [Storm-Kiln Artist]}
  Bob: {}
actions:
  - {cast: Lightning Bolt, targets: [Bob], hold: true}
  - {cast: Twincast, targets: [Lightning Bolt], choices: [Bob]}
expect:
  outcomes:
    - {Alice: {battlefield: {Treasure: 3}}}
---
name: only the first noncreature spell is taxed
rules: ["603.2"]
source: model-labelled
players:
  Alice: {battlefield: [Esper Sentinel]}
  Bob: {pool: R}
actions:
  - {cast: Lightning Bolt, targets: [Alice], by: Bob}
  - {cast: Shock, targets: [Alice], by: Bob}
expect:
  outcomes:
    - {Alice: {hand: 0}, Bob: {pool: ''}}
    - {Alice: {hand: 1}, Bob: {pool: R}}
---
name: the fourth trigger has no mode left
rules: ["700.2b"]
source: model-labelled
players:
  Alice: {battlefield: [Gala Greeters]}
  Bob: {}
actions:
  - {effect: Create four 1/1 white Soldier creature tokens.}
expect:
  outcomes:
    - {Alice: {life: 22, battlefield: {Treasure: 1}}, Gala Greeters: {counters: {+1/+1: 1}}}
---
name: three lands at once are three different resolutions
rules: ["608.2"]
source: model-labelled
players:
  Alice: {battlefield: ['Omnath, Locus of Creation'], hand: [3 Forest]}
  Bob: {}
actions:
  - {effect: Put all land cards from your hand onto the battlefield.}
expect:
  outcomes:
    - {Alice: {life: 24, pool: WURG}, Bob: {life: 16}}
---
name: what is done only once each turn is done for one of two triggers
rules: ["603.2h"]
source: model-labelled
players:
  Alice: {battlefield: [Terrasymbiosis, Grizzly Bears, Hill Giant]}
  Bob: {}
actions:
  - {effect: Put two +1/+1 counters on each creature you control.}
expect:
  outcomes:
    - {Alice: {hand: 0}}
    - {Alice: {hand: 2}}
---
name: any cards of a shuffled library may come before the one that fits
rules: ["401.2"]
source: model-labelled
players:
  Alice: {library: [Opt, Hill Giant, Plains]}
  Bob: {}
actions:
  - {effect: Shuffle your library. Reveal cards from the top of your library until you reveal a creature card. Put that card into your hand and the rest into your graveyard.}
expect:
  outcomes:
    - {Alice: {hand: 1, graveyard: 0}}
    - {Alice: {hand: 1, graveyard: 1}}
    - {Alice: {hand: 1, graveyard: 2}}
---
name: a random discard can take any two
rules: ["608.2d"]
source: model-labelled
players:
  Alice: {}
  Bob: {hand: [Opt, Shock, Plains]}
actions:
  - {cast: Hymn to Tourach, targets: [Bob]}
expect:
  outcomes:
    - {Opt: {zone: hand}, Shock: {zone: graveyard}}
    - {Opt: {zone: graveyard}, Shock: {zone: hand}}
    - {Opt: {zone: graveyard}, Shock: {zone: graveyard}}
---
name: what returns as an enchantment is no creature as it enters
rules: ["611.2e"]
source: model-labelled
players:
  Alice: {battlefield: [Soul Warden, Enduring Innocence]}
  Bob: {}
actions:
  - {cast: Murder, targets: [Enduring Innocence]}
expect:
  outcomes:
    - {Alice: {life: 20}, Enduring Innocence: {zone: battlefield}}
---
name: an unkicked spell has no target for its kicked part
rules: ["702.33g"]
source: model-labelled
players:
  Alice: {}
  Bob: {battlefield: [Sol Ring]}
actions:
  - {cast: Orim's Thunder}
expect:
  outcomes:
    - {Sol Ring: {zone: graveyard}}
---
name: a class hears its own new level
rules: ["716.2a"]
source: model-labelled
players:
  Alice: {battlefield: [Wizard Class], pool: UUU}
  Bob: {}
actions:
  - {activate: Wizard Class}
expect:
  outcomes:
    - {Alice: {hand: 2}}
---
name: a search that finds nothing is still a search
rules: ["701.23b"]
source: model-labelled
players:
  Alice: {battlefield: [Archivist of Oghma]}
  Bob: {}
actions:
  - {effect: 'Search your library for a basic land card, put it into your hand, then shuffle.', by: Bob}
expect:
  outcomes:
    - {Alice: {life: 21}, Bob: {hand: 0}}
---
name: unknown cards have no mana value to be found by
rules: ["701.23b"]
source: model-labelled
players:
  Alice: {}
  Bob: {}
actions:
  - {effect: 'Search your library for a card with mana value 1 or less, put it into your hand, then shuffle.'}
expect:
  outcomes:
    - {Alice: {hand: 0}}
---
name: x is chosen for each trigger as it resolves
rules: ["107.3f"]
source: model-labelled
players:
  Alice: {battlefield: [Wildborn Preserver], pool: GG}
  Bob: {}
actions:
  - {cast: Raise the Alarm}
expect:
  outcomes:
    - {Wildborn Preserver: {power: 2}}
    - {Wildborn Preserver: {power: 3}}
    - {Wildborn Preserver: {power: 4}}
---
name: a creature dealt damage this way is exiled when it dies later
rules: ["614.1a"]
source: model-labelled
players:
  Alice: {}
  Bob: {battlefield: [Grizzly Bears, Serra Angel]}
actions:
  - {cast: Anger of the Gods}
  - {cast: Murder, targets: [Serra Angel]}
expect:
  outcomes:
    - {Bob: {exile: 2}}
---
name: the damage dealt this way is the doubled damage
rules: ["614.6"]
source: model-labelled
players:
  Alice: {battlefield: [Furnace of Rath, 2 Swamp]}
  Bob: {}
actions:
  - {cast: Corrupt, targets: [Bob]}
expect:
  outcomes:
    - {Alice: {life: 24}, Bob: {life: 16}}
---
name: a target's power is held against a count of lands
rules: ["601.2c"]
source: model-labelled
players:
  Alice: {battlefield: [2 Forest]}
  Bob: {battlefield: [Grizzly Bears, Hill Giant]}
actions:
  - {cast: Invasion of Lorwyn}
expect:
  outcomes:
    - {Grizzly Bears: {zone: graveyard}, Hill Giant: {zone: battlefield}}
---
name: rad counters go for each nonland card milled
rules: ["728.1"]
source: model-labelled
players:
  Alice: {counters: {rad: 3}, library: [Opt, Plains, Shock, Duress]}
  Bob: {}
actions:
  - {advance: main1, player: Alice}
expect:
  outcomes:
    - {Alice: {life: 18, counters: {rad: 1}}}
---
name: a commander allows both modes
rules: ["700.2"]
source: model-labelled
players:
  Alice: {battlefield: [{card: Grizzly Bears, commander: true}]}
  Bob: {hand: [2 Opt]}
actions:
  - {cast: Jeska's Will}
expect:
  outcomes:
    - {Alice: {pool: RR, exile: 0}}
    - {Alice: {pool: '', exile: 3}}
    - {Alice: {pool: RR, exile: 3}}
---
name: one or more tokens are copied all at once
rules: ["603.2c"]
source: model-labelled
players:
  Alice: {battlefield: ['Kambal, Profiteering Mayor']}
  Bob: {}
actions:
  - {effect: Create two Treasure tokens., by: Bob}
expect:
  outcomes:
    - {Alice: {life: 21, battlefield: {Treasure: 2}}}
---
name: a die gives each of its results
rules: ["706.1"]
source: model-labelled
players:
  Alice: {}
  Bob: {}
actions:
  - {effect: Roll a d4. You gain life equal to the result.}
expect:
  outcomes:
    - {Alice: {life: 21}}
    - {Alice: {life: 22}}
    - {Alice: {life: 23}}
    - {Alice: {life: 24}}
---
name: eight triggers for eight alike tokens are followed as one
rules: ["603.3b"]
source: model-labelled
players:
  Alice: {battlefield: [Good-Fortune Unicorn]}
  Bob: {}
actions:
  - {effect: Create eight 1/1 white Soldier creature tokens.}
expect:
  outcomes:
    - {Alice: {battlefield: {Soldier: 8}}, Soldier: {counters: {+1/+1: 1}}}
---
name: triggers that ask only who controlled the dead are alike
rules: ["608.2h"]
source: model-labelled
players:
  Alice: {battlefield: [Massacre Wurm]}
  Bob: {battlefield: [{token: 1/1 white Soldier creature, count: 30, id: tok}], life: 70}
actions:
  - {cast: Pyroclasm}
expect:
  outcomes:
    - {Bob: {life: 10}}
---
name: control for as long as you control it ends when it dies
rules: ["611.2b"]
source: model-labelled
players:
  Alice: {}
  Bob: {battlefield: [Sol Ring]}
actions:
  - {cast: Master Thief}
  - {cast: Murder, targets: [Master Thief]}
expect:
  outcomes:
    - {Sol Ring: {controller: Bob}}
---
name: protection is from the color that the spell chose
rules: ["608.2h"]
source: model-labelled
players:
  Alice: {battlefield: [Savannah Lions]}
  Bob: {}
actions:
  - {cast: Brave the Elements, choices: [red]}
  - {cast: Pyroclasm}
expect:
  outcomes:
    - {Savannah Lions: {zone: battlefield}}
---
name: a cycled card triggers from the graveyard
rules: ["702.29c"]
source: model-labelled
players:
  Alice: {battlefield: [Drannith Stinger], hand: [Renewed Faith], pool: WW}
  Bob: {}
actions:
  - {activate: Renewed Faith, choices: [accept]}
expect:
  outcomes:
    - {Alice: {life: 22, hand: 1}, Bob: {life: 19}}
---
name: a blocked attacker does not trigger as unblocked
rules: ["509.3g"]
source: model-labelled
players:
  Alice: {battlefield: [Swamp Mosquito]}
  Bob: {battlefield: [Serra Angel]}
actions:
  - {attack: {Swamp Mosquito: Bob}}
  - {block: {Serra Angel: Swamp Mosquito}}
expect:
  outcomes:
    - {Bob: {counters: {poison: 0}}}
---
name: an unblocked attacker triggers once blockers are declared
rules: ["509.3g"]
source: model-labelled
players:
  Alice: {battlefield: [Swamp Mosquito]}
  Bob: {battlefield: [Serra Angel]}
actions:
  - {attack: {Swamp Mosquito: Bob}}
  - {advance: main2}
expect:
  outcomes:
    - {Bob: {counters: {poison: 1}}}
---
name: the zone after a list of cards is that of them all
rules: ["115.1"]
source: model-labelled
players:
  Alice: {graveyard: [Grizzly Bears, Forest], hand: [Hill Giant, Serra Angel]}
  Bob: {}
actions:
  - {effect: Return target creature card and target land card from your graveyard to your hand.}
expect:
  outcomes:
    - {Alice: {hand: 4}}
---
name: a card exiled from a hand goes back to that hand
rules: ["610.3"]
source: model-labelled
players:
  Alice: {}
  Bob: {hand: [Opt]}
actions:
  - {cast: Brain Maggot}
  - {cast: Murder, targets: [Brain Maggot]}
expect:
  outcomes:
    - {Opt: {zone: hand}}
---
name: that many is each player's own number
rules: ["608.2e"]
source: model-labelled
players:
  Alice: {hand: [Opt, Shock]}
  Bob: {hand: [Duress]}
actions:
  - {effect: 'Each player discards all the cards in their hand, then creates that many 2/2 black Zombie creature tokens.'}
expect:
  outcomes:
    - {Alice: {battlefield: 2}, Bob: {battlefield: 1}}
---
name: a card can be played for as long as it remains exiled
rules: ["611.2b"]
source: model-labelled
players:
  Alice: {library: [Shock, Opt]}
  Bob: {}
actions:
  - {effect: Exile the top card of your library. You may play that card for as long as it remains exiled.}
  - {cast: Shock, targets: [Bob]}
expect:
  outcomes:
    - {Bob: {life: 18}}
---
name: a condition that counts a group of tokens
rules: ["603.4"]
source: model-labelled
players:
  Alice: {battlefield: [Leonin Vanguard, {token: 1/1 white Soldier creature, count: 2, id: tok}]}
  Bob: {}
actions:
  - {advance: begin_combat}
expect:
  outcomes:
    - {Alice: {life: 21}}
---
name: excess damage is set apart before it is doubled
rules: ["120.4a"]
source: model-labelled
players:
  Alice: {battlefield: [Furnace of Rath]}
  Bob: {battlefield: [Grizzly Bears]}
actions:
  - {cast: Flame Spill, targets: [Grizzly Bears]}
expect:
  outcomes:
    - {Bob: {life: 16}}
---
name: a spell cast from the graveyard this way is exiled
rules: ["614.1a"]
source: model-labelled
players:
  Alice: {graveyard: [Lightning Bolt]}
  Bob: {}
actions:
  - {cast: Torrential Gearhulk, choices: [accept, Bob, Lightning Bolt]}
expect:
  outcomes:
    - {Bob: {life: 17}, Lightning Bolt: {zone: exile}}
---
name: what the whip returns is exiled in place of a bounce
rules: ["614.1a"]
source: model-labelled
players:
  Alice: {battlefield: [Whip of Erebos], graveyard: [Hill Giant], pool: BBBB}
  Bob: {}
actions:
  - {activate: Whip of Erebos}
  - {cast: Unsummon, targets: [Hill Giant]}
expect:
  outcomes:
    - {Hill Giant: {zone: exile}}
---
name: each half of x is rounded down
rules: ["107.1a"]
source: model-labelled
players:
  Alice: {}
  Bob: {}
actions:
  - {cast: Hydroid Krasis, x: 5}
expect:
  outcomes:
    - {Alice: {life: 22, hand: 2}}
---
name: a heroic counter goes on the creature and not on the spell
rules: ["608.2c"]
source: model-labelled
players:
  Alice: {battlefield: [Grizzly Bears, Hero of Iroas]}
  Bob: {}
actions:
  - {cast: Giant Growth, targets: [Hero of Iroas]}
expect:
  outcomes:
    - {Hero of Iroas: {counters: {+1/+1: 1}}}
---
name: each of two aura tokens is given its own host
rules: ["303.4f"]
source: model-labelled
players:
  Alice: {battlefield: [Doubling Season, Grizzly Bears, Hill Giant, {card: Rancor, attached_to: Grizzly Bears}]}
  Bob: {}
actions:
  - {effect: Create a token that's a copy of target enchantment., targets: [Rancor]}
expect:
  outcomes:
    - {Hill Giant: {power: 3}}
    - {Hill Giant: {power: 5}}
    - {Hill Giant: {power: 7}}
---
name: bolster finds the least toughness
rules: ["701.39a"]
source: model-labelled
players:
  Alice: {battlefield: ['Anafenza, Kin-Tree Spirit', Hardened Scales]}
  Bob: {}
actions:
  - {cast: Hill Giant}
expect:
  outcomes:
    - {'Anafenza, Kin-Tree Spirit': {counters: {+1/+1: 2}}}
---
name: shuffling an empty graveyard in still shuffles the library
rules: ["701.24d"]
source: model-labelled
players:
  Alice: {library: [Plains, Opt]}
  Bob: {battlefield: [Cosi's Trickster]}
actions:
  - {effect: Shuffle your graveyard into your library.}
expect:
  outcomes:
    - {Cosi's Trickster: {power: 1}}
    - {Cosi's Trickster: {power: 2}}
---
name: shuffling cards in shuffles the library once
rules: ["701.24c"]
source: model-labelled
players:
  Alice: {library: [Plains], graveyard: [Opt, Island]}
  Bob: {battlefield: [Cosi's Trickster]}
actions:
  - {effect: Shuffle your graveyard into your library.}
expect:
  outcomes:
    - {Cosi's Trickster: {power: 1}, Alice: {graveyard: 0}}
    - {Cosi's Trickster: {power: 2}, Alice: {graveyard: 0}}
---
name: the tokens for each of several objects are one event
rules: ["608.2f"]
source: model-labelled
players:
  Alice: {}
  Bob: {battlefield: [Grizzly Bears, Hill Giant, Peregrin Took]}
actions:
  - {cast: Curse of the Swine, x: 2, targets: [Grizzly Bears, Hill Giant]}
expect:
  outcomes:
    - {Bob: {battlefield: {Boar: 2, Food: 1}}}
---
name: each player counts their own discards for tokens made at once
rules: ["608.2e", "608.2f"]
source: model-labelled
players:
  Alice: {hand: [Opt]}
  Bob: {hand: [Opt, Plains, Island]}
actions:
  - {cast: Awaken the Erstwhile}
expect:
  outcomes:
    - {Alice: {battlefield: {Zombie: 1}}, Bob: {battlefield: {Zombie: 3}}}
