"""Reads the clauses of one ability in order, keeping track of what their words refer to."""

from solver.oracle.antecedents import (
    Mention,
    UnclearError,
    has_amount,
    latest,
    players_of,
    roles_of,
    sorts_of,
)
from solver.oracle.building import (
    ABILITIES,
    BATTLEFIELD,
    OTHER,
    all_of,
    any_of,
    is_a,
    mentions,
    own_subterms,
    parts_of,
    sequence,
    substitute,
    without,
)
from solver.oracle.chains import is_group
from solver.terms import Compound, Term, name_of

_POSSESSIVE = ("total", "controller_of", "owner_of", "counters_on", "colors_of")
_MOVES = ("move", "put_onto_battlefield", "destroy", "bury", "sacrifice", "discard", "counter")
_IN_PLACE = ("tap", "untap", "put_counters", "affect", "double_counters", "regenerate")
_SIMPLE_AMOUNTS = ("x", "that_much", "own", "noted")
_OPPONENTS_SIDE = any_of(
    "opponent",
    all_of(BATTLEFIELD, ("type", "planeswalker"), ("controlled_by", "opponent")),
    all_of(BATTLEFIELD, ("type", "battle")),
)


class Scope:
    def __init__(self, event: Term | None = None, *, paid: Term | None = None, spell: bool = False) -> None:
        self._roles = roles_of(event)
        self._of_a_set = False  # the clause being read acts on each of a set, which "its" may mean
        self.mentions = list(self._roles)
        self.amount: Term | None = "that_much" if has_amount(event) else None
        self.event, self.paid, self.spell = event, paid, spell
        self.targets: dict[int, tuple[int, Term, Term]] = {}  # by position: number, quantity, things
        self.notes: list[Term] = []  # amounts to fix before the clause being read
        self._named: dict[tuple[str, int], Mention] = {}  # targets and pronouns, by position
        self._labels: dict[int, int] = {}
        self._descriptions: dict[Term, Term] = {}
        self._pool: Term | None = None  # what "from among them" means
        self._taken: list[Term] = []
        self._last_moved: Term | None = None if spell else paid
        self._chose: Term | None = None
        self._clause: list[Mention] = []
        self._ahead: list[Compound] = []
        self._target_count = 0
        self.counters_removed: Term | None = None

    def start_mode(self, before: list[Mention]) -> None:
        self.mentions, self._pool, self._last_moved = list(before), None, None
        self._named, self._labels = {}, {-number: number for number in self._labels.values()}

    def look_ahead(self, effect: Term) -> None:
        """Lets the next clause speak of targets that come earlier in the text but later in the effect."""
        self._ahead = [part for part in own_subterms(effect) if is_a(part, "?target")]

    def description(self, things: Term) -> Term:
        return self._descriptions.get(things, things)

    def clause(self, clause: Term) -> Term:
        """Resolves one action or condition. Its pronouns mean things from before it, but for possessives."""
        self._ahead += [part for part in own_subterms(clause) if is_a(part, "?target")]
        self._clause = []
        self._of_a_set = any(map(_acted_on_set, own_subterms(clause)))
        resolved = self._read(clause, "")
        self.mentions = [*self.mentions, *self._clause]
        self._ahead = []
        return resolved

    def _read(self, term: Term, parent: str) -> Term:
        if not isinstance(term, tuple):
            return self._constant(term, parent)
        name = term[0]
        if name in ABILITIES or (name == "token" and not mentions(term, "?x")):
            return term
        if name == "replace":
            amount, self.amount = self.amount, "that_much"
            resolved = (name, *(self._read(argument, name) for argument in term[1:]))
            self.amount = amount
            return resolved
        if name == "?n":
            return self._labels.setdefault(term[1], len(self._labels) + 1)
        if name in ("?target", "?ref"):
            return self._name(term, parent)
        if name == "?number_of":
            chosen = self._read(term[1], name)
            assert isinstance(chosen, tuple)
            return int(chosen[1])
        if name in ("?x", "?noted"):
            return self._read(term[1], parent)
        if term == OTHER:
            return self._other()
        if name in ("damage", "divide_damage"):
            return self._damage(term)
        arguments = [self._read(argument, parent if name in ("and", "or") else name) for argument in term[1:]]
        if name == "stat_is":
            arguments[2] = self._simple(arguments[2])
        if name == "and" and mentions(term, "?this_way", "?pool"):
            return without(("and", *arguments), BATTLEFIELD)
        return (name, *arguments)

    def _constant(self, term: Term, parent: str) -> Term:
        if term in ("self", "host") and parent not in ("non", *_POSSESSIVE) and not self.spell:
            self._clause.append(Mention(term, "self" if term == "self" else BATTLEFIELD))
        elif term == "self" and parent in _POSSESSIVE and not self.spell:
            self.mentions.insert(0, Mention("self", "self"))
        elif term in ("opponent", "player") and parent not in ("controlled_by", "count", "?target"):
            self._clause.append(Mention(("?each", term), term, several=True))
        elif term in ("defending_player", "chosen_player", "active_player"):
            self._clause.append(Mention(term, term))
        if term != "that_much" and not (isinstance(term, str) and term[0] == "?"):
            return term
        meaning = self._meaning(str(term))
        if meaning is None:
            raise UnclearError
        if term in ("?paid", "?exiled"):
            self._clause.append(Mention(meaning, BATTLEFIELD if term == "?paid" else "card", left="move"))
        return meaning

    def _meaning(self, placeholder: str) -> Term | None:
        gone = [m for m in self.mentions if m.left in ("sacrifice", "discard") and m.reference != "self"]
        exiled = [m for m in self.mentions if m.left == "exile"]
        targeted = any(
            is_a(m.reference, "target") and "player" in m.sorts() for m in self.mentions + self._clause
        )
        return {
            "that_much": self.amount,
            "?damage": self.amount if mentions(self.event or "", "damage") else None,
            "?unstated": "forever",
            "?defender": _OPPONENTS_SIDE,
            "?other_players": None if targeted else "opponent",
            "?other_opponents": all_of("opponent", ("non", "subject"))
            if Mention("subject", "opponent") in self._roles
            else None,
            "?paid": gone[-1].reference if gone else self.paid,
            "?exiled": exiled[-1].reference if exiled else None if self.paid else "exiled_with_self",
            "?pool": self._pool and all_of(self._pool, *(("non", taken) for taken in self._taken)),
            "?rest": self._pool and all_of(self._pool, *(("non", taken) for taken in self._taken)),
            "?this_way": self._last_moved,
            "?that_type": "chosen_color" if mentions(self.event or "", "chosen_color") else None,
            "?of_that_color": "of_chosen_color" if self._chose == "color" else None,
            "?of_that_type": "of_chosen_type" if self._chose == "creature_type" else None,
            "?counters_removed": self.counters_removed,
        }.get(placeholder)

    def _name(self, term: Compound, parent: str) -> Term:
        key = term[0], term[1]
        if key not in self._named:
            self._named[key] = self._declare(term) if term[0] == "?target" else self._antecedent(term, parent)
        mention = self._named[key]
        if term[0] == "?target":
            self._clause += players_of(mention)
        self._clause.append(mention)
        if parent in ("controller_of", "owner_of"):
            self._clause.append(Mention((parent, mention.reference), "player"))
        if term[0] == "?ref" and term[2] == "player" and mention.sorts() != {"player"}:
            return all_of(mention.reference, "player")
        return mention.reference

    def _declare(self, term: Compound) -> Mention:
        _, at, quantity, things = term
        clause, notes = list(self._clause), len(self.notes)
        earlier = [
            ("non", ("target", number))
            for number, _, known in self.targets.values()
            if sorts_of(known) & sorts_of(things)
        ]
        if earlier and OTHER in parts_of("and", things):
            things = all_of(without(things, OTHER), *earlier)
        quantity, things = self._read(quantity, "?target"), self._read(things, "?target")
        if len(self.notes) > notes or mentions(("", quantity, things), "?each"):
            raise UnclearError
        self._clause = clause + [m for m in self._clause[len(clause) :] if is_a(m.reference, "target")]
        self._target_count += 1
        self.targets[at] = self._target_count, quantity, things
        self._descriptions["target", self._target_count] = things
        return Mention(("target", self._target_count), things, quantity not in (("exactly", 1), ("up_to", 1)))

    def _antecedent(self, term: Compound, parent: str) -> Mention:
        _, at, sort, noun = term
        candidates = list(self.mentions)
        if sort == "player" or parent in _POSSESSIVE:
            for earlier in sorted(
                (t for t in self._ahead if t[1] < at and ("?target", t[1]) not in self._named),
                key=lambda t: t[1],
            ):
                if not mentions(earlier, "?ref"):
                    self._name(earlier, "")
            later = [m for (kind, place), m in self._named.items() if kind == "?target" and place > at]
            own = [
                m
                for m in self._clause
                if m not in later and (sort == "player" or is_a(m.reference, "target"))
            ]
            candidates += own
        if sort == "object" and not any("object" in m.sorts() for m in candidates) and noun == "anything":
            candidates += [m for m in self._clause if m.reference in ("self", "host")]
        found = latest(candidates, sort, noun)
        if sort == "object" and noun == "anything" and found in self._roles == self.mentions:
            found = _role_meant(self._roles, self.event, parent) or found
        if (
            parent in _POSSESSIVE
            and sort != "player"
            and (self._of_a_set or (found.several and parent == "total"))
        ):
            raise UnclearError
        if found.several and is_a(found.reference, "?each") and found not in self._clause:
            raise UnclearError
        return found

    def _damage(self, term: Compound) -> Term:
        """In the amount of damage, "its" is the source."""
        name, source, recipient, amount = term
        dealer = self._read(source, name)
        if not self.spell or dealer != "self":
            for part in own_subterms(amount):
                if (
                    is_a(part, *_POSSESSIVE)
                    and is_a(part[-1], "?ref")
                    and part[-1][2:] == ("object", "anything")
                ):
                    self._named.setdefault(("?ref", part[-1][1]), Mention(dealer, self.description(dealer)))
        self._clause = [m for m in self._clause if m.reference != "self" or not self.mentions]
        whom = self._read(recipient, name)
        said, resolved = list(self._clause), self._read(amount, name)
        self._clause += said
        return (name, dealer, whom, resolved)

    def _other(self) -> Term:
        """What "other" sets apart: the object that was spoken of last."""
        objects = [
            m for m in self.mentions + self._clause if "object" in m.sorts() and m.reference != self.paid
        ]
        objects = [m for m in objects if m.left or not mentions(m.described, "card")]
        last = objects[-1] if objects else Mention("self")
        if (
            last.reference == "self"
            or (last.left and last.reference == "subject")
            or ("zone", "stack") in own_subterms(last.described)
        ):
            return OTHER
        if last in self._clause or last.reference == "host" or last.described == "host":
            return ("non", last.reference)
        if self.spell and is_a(last.reference, "target", "picked"):
            return ("non", last.reference)
        raise UnclearError

    def _simple(self, amount: Term) -> Term:
        if is_a(amount, "total") and amount[2] == "self":
            return ("own", amount[1])
        if isinstance(amount, int) or name_of(amount) in _SIMPLE_AMOUNTS:
            return amount
        return self.fixed(amount)

    def fixed(self, amount: Term) -> Term:
        """The amount as it is before the clause being read."""
        number = self._labels[-1000 - len(self._labels)] = len(self._labels) + 1
        self.notes.append(("note", number, amount))
        return ("noted", number)

    def record(self, action: Compound) -> None:
        """Notes what a resolved action leaves for later clauses to speak of."""
        name = action[0]
        if name in ("pick", "search", "top_cards"):
            self._record_choice(action)
        elif name in ("cast_free", "cast_now"):
            self._pool = None
        elif name == "choose":
            self._chose = action[2]
            if is_a(action[2], "one_player"):
                self.mentions.append(Mention("chosen_player", "player"))
        elif name == "?show":
            self._pool, self._taken = action[2], []
        elif name in ("create", "mill") or (name == "together" and mentions(action, "create")):
            described = "card" if name == "mill" else all_of(BATTLEFIELD, "token")
            self._record_those(described, name)
        elif name in _MOVES:
            self._record_move(action)
        elif name == "draw":
            self._forget_those()
            self.mentions.append(Mention("?drawn", all_of("card", ("zone", "hand"))))
        elif name in ("copy_spell", "copy_spell_retarget"):
            self.mentions.append(Mention("?copy", ("zone", "stack")))
        for things in filter(None, map(_acted_on_set, own_subterms(action))):
            unsettled = mentions(things, "stat_is", "with_counter", "keyword", "tapped") or (
                mentions(action, "controller") and mentions(things, "controlled_by")
            )
            self.mentions.append(Mention("?stale" if unsettled else things, things, several=True))
        if name in ("tap", "untap") and is_a(action[1], "picked"):
            self._last_moved = action[1]

    def _record_choice(self, action: Compound) -> None:
        chosen: Term = ("picked", action[1])
        top = action[0] == "top_cards"
        quantity, things = (("exactly", action[3]), "card") if top else action[3:]
        things = all_of(things, *(self.description(part) for part in parts_of("and", things)))
        several = quantity not in (("exactly", 1), ("up_to", 1)) or is_group(action[2])
        self._descriptions[chosen] = things
        self.mentions.append(Mention(chosen, things, several))
        self._last_moved = chosen
        if (
            action[0] == "pick"
            and self._pool
            and set(parts_of("and", self._pool)) <= set(parts_of("and", things))
        ):
            self._taken.append(chosen)
        else:
            self._pool, self._taken = chosen, []
        if not top and not is_a(quantity, "exactly"):
            self.amount = None if is_group(action[2]) else ("count", chosen)

    def _record_move(self, action: Compound) -> None:
        how = "exile" if action[0] == "move" and mentions(action[2], "exile", "exile_with") else action[0]
        moved = parts_of("and", action[1])[0]
        known = [m for m in self.mentions if m.reference == moved]
        self._forget_those()
        if known:
            self.mentions.append(known[-1]._replace(left=how))
            self._last_moved = moved if is_a(moved, "picked") else "those"
        else:
            self._record_those(action[1], how)
            self.amount = None if self.amount else ("count", "those")

    def _record_those(self, described: Term, how: str) -> None:
        self._forget_those()
        self.mentions.append(Mention("those", described, several=True, left=None if how == "create" else how))
        self._descriptions["those"] = described
        self._last_moved = "those"
        if how == "mill":
            self._pool, self._taken = "those", []

    def _forget_those(self) -> None:
        self.mentions = [
            m._replace(reference="?stale") if m.reference == "those" else m for m in self.mentions
        ]
        self._pool = None if self._pool == "those" else self._pool
        self.amount = None if self.amount == ("count", "those") else self.amount
        self._last_moved = None if self._last_moved == "those" else self._last_moved

    def prepared(self, action: Compound) -> Term:
        """The action, after the amounts that it needs fixed, and once for each player if it tells them apart."""
        notes, self.notes = self.notes, []
        if action[0] in ("?mention", "?show"):
            return "nothing"
        groups = {part[1] for part in own_subterms(action) if is_a(part, "?each")}
        if len(groups) == 1 and not notes:
            group = groups.pop()
            if action[0] == "pick":
                return substitute(action, ("?each", group), "each")
            if group in action[1:3]:
                apart = substitute(action, ("?each", group), "each")
                assert isinstance(apart, tuple)
                return ("for_each", group, tuple("each" if part == group else part for part in apart))
            if not mentions(action, "count", "total", "life_of", "greatest", "counters_on"):
                return substitute(action, ("?each", group), group)
        return sequence(*notes, action)


def _acted_on_set(action: Term) -> Term | None:
    """The objects that an action touches where they are, if it gives them by a description."""
    if not is_a(action, *_IN_PLACE, "damage"):
        return None
    things: Term = action[2 if action[0] == "damage" else 1]
    qualities = [part for option in parts_of("or", things) for part in parts_of("and", option)]
    return things if BATTLEFIELD in qualities else None


def _role_meant(roles: list[Mention], event: Term | None, action: str) -> Mention | None:
    """Which of an event's two objects "it" means: this one, if it is the one that acted and now benefits."""
    objects = [role for role in roles if role.sorts() == {"object"} and role.described != "?source"]
    if len(objects) < 2:
        return None
    own = [role for role in objects if role.reference == "self"]
    acted = mentions(event or "", "block", "targeted") or objects[0] in own
    if not own or not acted or action not in ("affect", "put_counters", "damage", "sacrifice", "untap"):
        raise UnclearError
    return own[0]
