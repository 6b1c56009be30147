"""The words by which a line that is not understood shows what it could reach."""

import re

from solver.oracle.characteristics import SUBTYPES

ADDS_MANA = re.compile(r"\b[Aa]dds?\b(?! (?:or subtract|a lore|\d+ to))|\b[Ff]irebending")
NEVER_HAPPENS = re.compile(r"would (?:begin an extra turn|planeswalk|assemble|learn|roll [\w ]+ planar)")
HARMLESS = re.compile(
    r"may look at|plays? with .* revealed|[Rr]eveal the first card|\bvot(?:e|es|ing)\b|villainous choice|"
    r"\b(?:crews|saddles|stations)\b|\bThis effect\b|\b[Dd]raft|starting (?:player|deck)|\bante\b|^X can't be"
)

_BE = r"(?:\b(?:is|are|isn't|aren't|becomes?)|\b(?:it|he|she)'s|they're) (?:also |still |no longer |not |each )?"
_HAS = r"\b(?:has|have|gains?|loses?) "
_TYPE = "|".join(
    ("artifact", "creature(?! type)", "enchantment", "land", "planeswalker", "battle", "legendary", "snow", "basic")
    + tuple(SUBTYPES)
)
_COLOR = "white|blue|black|red|green|colorless|colors?"
_SIMPLE_KEYWORD = (
    "flying|reach|haste|vigilance|trample|menace|defender|flash|fear|intimidate|shadow|skulk|horsemanship|"
    r"\w+walk|strike|deathtouch|lifelink|infect|wither|toxic|indestructible|hexproof|shroud|protection|ward|"
    "banding|bands"
)
_TRIGGERED_KEYWORD = (
    "afflict|afterlife|annihilator|battle cry|bushido|cascade|casualty|conspire|decayed|demonstrate|dethrone|"
    "evolve|exalted|exploit|extort|fabricate|flanking|frenzy|melee|mentor|mobilize|modular|myriad|persist|"
    "poisonous|provoke|prowess|rampage|rebound|renown|ripple|soulshift|storm|training|undying|cumulative|echo|"
    "phasing|vanishing|fading|umbra|absorb|split second|dredge|madness|miracle|changeling|firebending"
)
_CASTING_KEYWORD = (
    "blitz|cycling|emerge|embalm|encore|escape|evoke|flash|flashback|foretell|freerunning|jump-start|mayhem|"
    "ninjutsu|offspring|plot|prowl|replicate|retrace|scavenge|sneak|squad|suspend|unearth|warp|web-slinging"
)

# Each table maps wording to its topics.
REPLACED = {
    r"would (?:deal|be dealt)|\b[Pp]revent|damage is dealt|damage dealt .* would": "damage",
    r"would reduce|would be reduced|would (?:lose|pay) (?:\w+ )*life": "lose_life",
    r"would (?:cause [\w ]+ to )?gain (?:\w+ )*life": "gain_life",
    r"would (?:cause [\w ]+ to )?draw": "draw draws",
    r"would mill": "mill",
    r"would scry": "scry",
    r"would (?:create|be created|investigate)": "tokens",
    r"counters? would be (?:put|placed)|would (?:put|get) .*(?:counter|\{E\})|would proliferate": "counters",
    r"would (?:result in|remove|be removed)": "uncounter",
    r"would (?:die|leave|be put into|be exiled|be returned|discard|search|surveil)|to discard": "move",
    r"would enter|would put .* onto the battlefield": "enter",
    r"would (?:be destroyed|destroy)": "destroy",
    r"would untap": "untap",
    r"would lose the game": "lose_game",
    r"would lose unspent": "lose_mana",
    r"would begin (?!an extra turn)": "step",
    r"would counter": "countered",
    r"would copy": "cast activate",
    r"would be turned face up": "face_up",
    r"tapped for|\btaps? .* for mana|would (?:add|produce)": "mana",
}
SET_AS_IT_ENTERS = {r"\bit (?:becomes|enters as)\b|\bit (?:gains|has)\b": "stats keywords creature_types"}
OF_THE_SUBJECT = {
    r"\bgets? (?:an additional )?\+\w+/\+": "stats_up",
    r"\bgets? (?!(?:an additional )?\+\w+/\+)[^{]*/|base (?:power|toughness)|(?<![+/-])\b[\dX]+/[\dX]+|"
    r"(?:power|toughness) (?:is|are|each)\b|switch": "stats",
    rf"{_HAS}.*\b(?:{_SIMPLE_KEYWORD})\b|\bwith (?:{_SIMPLE_KEYWORD})\b|same is true": "keywords",
    rf"{_HAS}.*\b(?:{_TRIGGERED_KEYWORD})\b": "abilities",
    rf"{_HAS}.*\b\w*(?:{_CASTING_KEYWORD})\b": "permission",
    rf"{_HAS}.*\b(?:convoke|improvise|delve|affinity|undaunted)\b": "cost",
    rf"{_HAS}.*\b(?:riot|unleash|bloodthirst|sunburst|devour|read ahead)\b": "enter keywords",
    rf"{_HAS}.*\b(?:equip|crew|outlast|saddle|station)\b": "activated_abilities",
    r"\bloses? .*abilit": "abilities",
    r"\b(?:has|have|gains?) (?:all|the|each)\b[^,]*abilit": "makes_mana activated_abilities",
    r"\b(?:has|have|gains?) (?:all|the|each)\b(?:(?!activated|loyalty)[^,])*abilit|and triggered abilit|"
    r"\btext\b|\bcop(?:y|ies) of|face down|face-down \d|\bnamed? of|has all names": "everything",
    rf"{_BE}[^.]*\b(?:{_TYPE})s?\b|\bloses? .*(?:card|land) types|{_BE}the (?:last )?chosen type$": "types",
    rf"{_BE}[^.]*\b(?:{_COLOR})\b": "colors",
    rf"{_BE}[^.]*(?:\b[A-Z]|chosen type|creature type)|\bloses? .*creature types": "creature_types",
    r"\benters?\b(?! the battlefield under)|\bescapes with": "enter",
    r"\battacks? (?:each|a player|that|if)|\bmust attack|\bcan attack|\bgoaded|\bexert\b|\bas it attacks": "attack",
    r"\bblocks? (?:each|if)|\bmust (?:be )?block|\bcan (?:block|be blocked)|able to block": "block",
    r"\bassigns?\b": "combat_damage",
    r"\bcosts? (?:up to )?(?:\{|an additional|\d+ life|less|more|that much)|additional cost": "cost",
    r"\bnot to untap": "untap",
    r"maximum hand size": "step",
}
FORBIDDEN = {
    r"\battack": "attack",
    r"\bblock": "block",
    r"\bcast\b": "cast",
    r"\bplay(?:ed)?\b": "land_play cast",
    r"\bactivate|\bcrew\b|\bcycle": "activate",
    r"\bcountered|\bcopied": "countered",
    r"\btargets?\b": "targeted",
    r"\buntap": "untap",
    r"\bbecome tapped|\bbe tapped": "tap",
    r"\bgain life": "gain_life",
    r"\blose life": "lose_life",
    r"\bchange\b": "gain_life lose_life",
    r"\bpay life": "lose_life cast activate",
    r"\bdraw\b": "draw draws",
    r"\b(?:get|have|be put)\b.*counters?|be put on": "counters",
    r"\bbe removed": "uncounter",
    r"\bregenerated|\bdestroy": "destroy",
    r"\bsacrific|\bexile|\bsearch|\bdiscard|\bleave": "move",
    r"\benter": "enter",
    r"\blose the game|\bwin the game": "lose_game win_game",
    r"\blose (?:unspent|this)": "lose_mana",
    r"\bturned face up": "face_up",
    r"\btransform": "transform",
    r"\b(?:be|become) (?:enchanted|equipped|attached)": "state_checks targeted enter",
    r"\bapply\b": "state_checks",
    r"\btrigger": "triggers",
    r"\bhave or gain": "keywords",
    r"\bgain control": "control",
    r"\bspend": "spending",
    r"\breduce|\bremove (?:~|Auras|Equipment)|\bbe 0|\bbecome suspected|\bphase|\bventure": "cost",
}
OF_ANYTHING = {
    r"\btriggers? an additional|\bto trigger|\bdon't trigger": "triggers",
    r"\bspend\b.*\bas though|can be spent|\bFor each \{.*\bpay\b": "spending",
    r"\bmay activate|\bbe activated (?:any|an|as|twice)|\bcan boast|\bas though .* (?:flash|haste)|may plot|"
    r"may foretell|any time you could": "permission activate",
    r"\b[Ss]kips? ": "step",
    r"\b[Uu]ntap (?:all|each|~).* untap step|^Untap ": "step",
    r"\b(?:[Yy]ou|player|opponent) controls? (?:enchanted|equipped|all|each)": "control",
    r"\bbe the targets? of .* as though|\bmust (?:choose|target)": "targeted",
    r"[Dd]amage isn't removed|[Ll]ethal damage|legend rule": "state_checks",
    r"[Cc]ounters remain": "move enter",
    r"\bdevotion .* is increased": "everything",
    r"\bchooses? (?:which|how) .*(?:attack|block)": "attack block",
    r"\b(?:abilities|costs|[Ff]oretelling|[Pp]lotting) .*\bcosts? |\bcosts? .* to activate": "cost",
}
PLAYER_TOPICS = {"cast", "land_play", "activate", "draw", "draws", "gain_life", "lose_life", "lose_mana", "spending"}
ONLY_PLAYER_TOPICS = {"draw", "draws", "gain_life", "lose_life", "lose_mana", "spending", "step", "triggers"}
ONLY_PLAYER_TOPICS |= {"lose_game", "win_game", "combat_damage"}


def found_in(words: str, table: dict[str, str]) -> list[str]:
    return [topic for pattern, topics in table.items() if re.search(pattern, words) for topic in topics.split()]
