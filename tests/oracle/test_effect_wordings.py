import pytest

from solver.oracle.abilities import compile_effect, compile_spell, compile_token
from solver.terms import parse as term

OTTER = 'subtype(creature,"Otter")'
OTTERS = f"and(zone(battlefield),{OTTER})"


def otters(quality: str) -> str:
    return f"and(zone(battlefield),and({OTTER},{quality}))"


def one_otter(effect: str) -> str:
    return f"targeting(1,exactly(1),{OTTERS},{effect})"


MEANINGS = {
    "Tap target Otter. Its controller mills nine cards.": one_otter(
        "then(tap(target(1)),mill(controller_of(target(1)),9))"
    ),
    "Target Otter fights another target Otter.": one_otter(
        f"targeting(2,exactly(1),{otters('non(target(1))')},fight(target(1),target(2)))"
    ),
    "~ deals 9 damage to target Otter. If it's tapped, ~ deals 11 damage instead.": one_otter(
        "if(some(and(target(1),tapped)),damage(self,target(1),11),damage(self,target(1),9))"
    ),
    "Each opponent sacrifices two Otters of their choice.": (
        f"then(pick(1,opponent,exactly(2),{otters('controlled_by(each)')}),sacrifice(picked(1)))"
    ),
    "Each player gains life equal to the number of Otters they control.": (
        f"for_each(player,gain_life(each,count({otters('controlled_by(each)')})))"
    ),
    "Target player mills nine cards, then draw nine cards.": (
        "targeting(1,exactly(1),player,then(mill(target(1),9),draw(you,9)))"
    ),
    "Draw X cards and gain X life, where X is the number of Otters.": (
        f"then(note(1,count({OTTERS})),then(draw(you,noted(1)),gain_life(you,noted(1))))"
    ),
    "You may pay {9}. If you do, create nine Clue tokens. Tap them.": (
        'may_pay(you,mana(generic,9),then(create(you,9,predefined("Clue"),plainly),tap(those)),nothing)'
    ),
    "Mill nine cards unless you pay 9 life.": "may_pay(you,pay_life(9),nothing,mill(you,9))",
    "Target opponent returns all Otter cards from their graveyard to the battlefield.": (
        "targeting(1,exactly(1),opponent,put_onto_battlefield("
        f"and(card,and({OTTER},and(zone(graveyard),owned_by(target(1))))),under(target(1))))"
    ),
    "Reveal the top nine cards of your library. Put all Otter cards revealed this way into your hand "
    "and the rest into your graveyard.": (
        f"then(top_cards(1,you,9),then(move(and(card,and({OTTER},picked(1))),hand),"
        f"move(and(picked(1),non({OTTER})),graveyard)))"
    ),
    "Choose one —\n• Tap target Otter.\n• Target player mills nine cards.": (
        f"modal(exactly(1),or(mode(1,{one_otter('tap(target(1))')}),"
        "mode(2,targeting(2,exactly(1),player,mill(target(2),9)))))"
    ),
}


@pytest.mark.parametrize("sentence", MEANINGS)
def test_meaning(sentence: str) -> None:
    assert compile_effect(sentence) == term(MEANINGS[sentence])


@pytest.mark.parametrize(
    "sentence",
    [
        "",
        "Tap target Otter and yodel.",
        "Untap that Otter.",
        "Mill that many cards.",
        "Target Otter gets +9/+9.",
        "Each Otter gets +X/+0 until end of turn, where X is its power.",
        "Exile target Otter. You gain 9 life for each Otter destroyed this way.",
        "Each player reveals the top card of their library. Exile those cards.",
        "Return target Otter card from your graveyard to the battlefield. Mill a card. It's a Frog.",
    ],
)
def test_what_is_unclear_is_refused(sentence: str) -> None:
    assert compile_effect(sentence) is None


def test_a_spell_is_understood_wholly_or_not_at_all() -> None:
    assert compile_spell("Mill nine cards.\nScry 9.") == term("spell(1,then(mill(you,9),scry(you,9)))")
    assert compile_spell("Mill nine cards.\nYodel.") == term("spell(1,unknown)")


def test_tokens() -> None:
    assert compile_token("Treasure") == term('predefined("Treasure")')
    assert compile_token("9/8 white Otter creature with flying") == term(
        f'token(and(name("Otter"),and(color(w),and({OTTER},and(type(creature),'
        "and(power(9),and(toughness(8),keyword(flying))))))))"
    )
    assert compile_token("white Otter creature") is None
