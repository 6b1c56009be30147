"""The figures of `mtgsolve cards coverage`, on a few cards of our own."""

from solver.cards import default_pool
from solver.cards.coverage import Share
from solver.research import survey


def test_lines_are_counted_and_real_questions_asked(monkeypatch):
    names = ("Sol Ring", "Furnace of Rath", "Grizzly Bears")
    odd = {"name": "Odd Teapot", "type_line": "Artifact", "oracle_text": "{T}: Add {G} if it smells nice."}
    pool = default_pool().with_own([odd])
    known = [pool.find(name)[0] for name in names]
    assert survey.text_shares([*known, *pool.own])[:3] == [
        Share("cards wholly modelled", 3, 4),
        Share("lines modelled, keywords aside", 2, 3),
        Share("lines that make mana", 1, 2),
    ]
    monkeypatch.setattr(survey, "readable_cards", lambda _: known)
    assert list(survey.coverage())[-2:] == [
        Share("mana sources answered", 1, 1),
        Share("replacers answered under 10 events", 1, 1),
    ]
