"""Reading the cards that a scenario defines for itself."""

from typing import Any

from solver.cards import CardPool
from solver.errors import InputError
from solver.limits import MAX_OWN_CARDS
from solver.scenario.model import OwnCard
from solver.scenario.place import Place
from solver.scenario.spelling import Names, fold, quoted
from solver.scenario.values import read_fields, read_list, read_name, read_text
from solver.scenario.write import write_card

CARD_KEYS = Names(OwnCard.__struct_fields__)
_COLORS = Names("WUBRG")


def read_own_cards(value: Any, place: Place, pool: CardPool) -> tuple[tuple[OwnCard, ...], CardPool]:
    """The cards, and the pool with them in it."""
    items = read_list(value, place)
    if len(items) > MAX_OWN_CARDS:
        raise place.too_many(MAX_OWN_CARDS, "own cards")
    cards: dict[str, OwnCard] = {}
    for item, at in items:
        card = _read_card(item, at, is_face=False)
        if cards.setdefault(fold(card.name), card) is not card:
            raise at.error(f"the card {quoted(card.name)} is defined twice")
    try:
        return tuple(cards.values()), pool.with_own([write_card(card) for card in cards.values()])
    except InputError:
        for card, (_, at) in zip(cards.values(), items, strict=True):
            try:
                pool.with_own([write_card(card)])
            except InputError as error:
                raise at.error(str(error)) from None
        raise


def _read_card(value: Any, place: Place, is_face: bool) -> OwnCard:
    card: dict[str, Any] = {}
    for key, (item, at) in read_fields(value, place, CARD_KEYS).items():
        if item is None or item == "":
            continue
        if key == "card_faces":
            if is_face:
                raise at.error("a face has no faces of its own")
            card[key] = tuple(_read_card(*face, is_face=True) for face in read_list(item, at))
        elif key.startswith("color"):
            card[key] = tuple(read_name(*color, _COLORS, "color") for color in read_list(item, at))
        elif key == "mana_cost" and isinstance(item, dict):
            raise at.error('put a mana cost in quotes, as in "{G}"')
        else:
            card[key] = read_text(item, at)
    if "name" not in card or not ("type_line" in card or card.get("card_faces")):
        raise place.error("an own card needs a name and a type_line")
    return OwnCard(**card)
