% 105.1, 106.1b  Five colors, and six types of mana.
color_word(w, "white"). color_word(u, "blue"). color_word(b, "black"). color_word(r, "red"). color_word(g, "green").
mana_word(Color, Word) :- color_word(Color, Word).
mana_word(c, "colorless").

% 305.6  The basic land types, and their mana.
basic_land_type("Plains", w). basic_land_type("Island", u). basic_land_type("Swamp", b).
basic_land_type("Mountain", r). basic_land_type("Forest", g).

% 110.4  The permanent types.
permanent_type((artifact; battle; creature; enchantment; land; planeswalker)).

% 122.1b  The counters that give a keyword.
keyword_counter("flying", flying). keyword_counter("first strike", first_strike).
keyword_counter("double strike", double_strike). keyword_counter("deathtouch", deathtouch).
keyword_counter("exalted", exalted). keyword_counter("haste", haste). keyword_counter("hexproof", hexproof).
keyword_counter("indestructible", indestructible). keyword_counter("lifelink", lifelink).
keyword_counter("menace", menace). keyword_counter("reach", reach). keyword_counter("shadow", shadow).
keyword_counter("trample", trample). keyword_counter("vigilance", vigilance).

% 205.2a  The card types, as they are chosen.
type_word(artifact, "Artifact"). type_word(battle, "Battle"). type_word(creature, "Creature").
type_word(enchantment, "Enchantment"). type_word(instant, "Instant"). type_word(kindred, "Kindred").
type_word(land, "Land"). type_word(planeswalker, "Planeswalker"). type_word(sorcery, "Sorcery").
