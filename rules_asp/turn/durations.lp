% 611.2a  Durations. 800.4m  One that waits for a departed player's turn ends when that would have begun.
duration(Effect, Duration) :- tracks_durations, lasting(Effect, Duration, _).
duration(Effect, Duration) :- tracks_durations, delayed(Effect, Duration, _, _).
duration(Effect, Duration) :- duration(Effect, once(Duration)).
tracks_durations :- do(game, (begin_turn(_); end_combat; after_untap; end_of_turn)).
turn_comes(Player) :- new_turn(Player).
turn_comes(Gone) :-
    new_turn(Player), lost(Gone), turn_index(Gone, Skipped), turn_index(Player, Index), Skipped < Index, Skipped > 0.
ends(Effect) :- duration(Effect, your_next_turn), turn_comes(Player), bound(Effect, you, Player).
add(mark(Effect, last_turn)) :- duration(Effect, end_of_your_next_turn), new_turn(Player), bound(Effect, you, Player).
ends(Effect) :- duration(Effect, end_of_your_next_turn), turn_comes(Gone), lost(Gone), bound(Effect, you, Gone).
ends(Effect) :- do(game, end_combat), duration(Effect, end_of_combat).
wants(Effect, F) :- do(game, after_untap), duration(Effect, next_untap_of(F)).
ends(Effect) :- do(game, after_untap), duration(Effect, next_untap_of(F)), member(Effect, F, Player), active(Player).
