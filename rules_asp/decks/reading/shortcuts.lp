% What says that a hand needs the full rules of playing/. A hand without these traits is asked in a smaller program.

% When it was drawn matters, and not only whether that was before this turn.
trait(Face, timely) :- line_means(Face, _, (returns(_); ransom(_); fleeting(_))).
trait(Face, timely) :- line_means(Face, _, fetches(_, _)), own_entry(Face, _, _, enters_tapped).

% It takes other lands' mana.
trait(Face, filters) :- cost_part(Face, _, _, mana(_, _)).

% How much it makes depends on the board.
trait(Face, swells) :- land_face(Face), mana_part(Face, _, Mana), size(Mana, 99).

% It looks at the opponent's lands.
trait(Face, looks_across) :- tapping_line(Face, _, Ability), @mentions(Ability, opponent) = 1, @mentions(Ability, zone) = 1.
trait(Face, looks_across) :- own_entry(Face, _, Condition, _), @mentions(Condition, opponent) = 1, @mentions(Condition, zone) = 1.

% Its low and high figures can differ.
trait(Face, doubtful) :- in_doubt(Face, _, _), land_face(Face).

% A hand has at most the sum of what each land gives(N), and a spell takes(N) at least. 99 stands for any amount.
amount_in(one_type(Types, Amount), Amount) :- mana_part(_, _, one_type(Types, Amount)).
amount_in(any_mix(Types, Amount), Amount) :- mana_part(_, _, any_mix(Types, Amount)).
size(Mana, N) :- amount_in(Mana, N), N < 99.
size(Mana, 99) :- amount_in(Mana, Amount), Amount >= 99.
size(by_devotion, 99) :- mana_part(_, _, by_devotion).
size(and(A, B), M + N) :- mana_part(_, _, and(A, B)), size(A, M), size(B, N).
trait(Face, gives(1)) :- land_face(Face).
trait(Face, gives(N - Input)) :- tapping_line(Face, Line, Ability), mana_part(Face, Line, Mana), size(Mana, N),
    Input = #sum { Some, Symbol : cost_part(Face, Line, Ability, mana(Symbol, Some)), Symbol != x }, N - Input > 1.
trait(Face, gives(99)) :- land_face(Face), in_doubt(Face, _, more_mana).
trait(Face, takes(N)) :- spell_face(Face), not rebate_line(Face, _, _),
    N = #sum { Some, Symbol : printed(Face, symbol(Symbol, Some)), Symbol != x, @mentions(Symbol, life) = 0 }.

% A fetch land may become any land that it can find.
found_by(Face, Found) :- line_means(Face, _, fetches(F, _)), fitting(Found, F).
trait(Face, timely) :- found_by(Face, Found), line_means(Found, _, _).
trait(Face, Trait) :- found_by(Face, Found), trait(Found, Trait), Trait = (filters; swells; looks_across; doubtful).
trait(Face, gives(N)) :- found_by(Face, Found), trait(Found, gives(N)).
