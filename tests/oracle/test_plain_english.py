"""Terms printed back for `mtgsolve card`."""

import pytest

from solver.oracle.english import english
from solver.terms import parse


@pytest.mark.parametrize(
    ("term", "sort", "words"),
    [
        ("and(zone(battlefield),and(type(land),color(r)))", "things", "red land on the battlefield"),
        ("and(zone(stack),or(type(instant),type(sorcery)))", "things", "(instant or sorcery) spell"),
        ("and(non(self),and(zone(battlefield),tapped))", "things", "tapped permanent not this"),
        ("and(subject,token)", "things", "the event's subject (if token)"),
        ("on(damage,self,player,combat)", "event", "this deals damage to player, in combat"),
        ("on(damage,anything,you,always)", "event", "you are dealt damage"),
        ("on(gain_life,self,you,always)", "event", "life gain of you by this"),
        ("may(you,draw(you,2))", "effect", "you may draw 2"),
        ("draw(controller_of(you),1)", "effect", "the controller of you draws 1"),
        ("and(mana(generic,3),mana(g,2))", "cost", "{3}, {G}{G}"),
        ("boost(2,-1)", "modification", "gets +2/-1"),
    ],
)
def test_no_part_of_a_term_is_lost(term, sort, words):
    assert english(parse(term), sort) == words
