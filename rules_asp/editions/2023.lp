% `edition: 2023` restores three older rules.

% 605.1a   An ability that also moved a card to or from a library was a mana ability.
% 704.5w   Any battle with no defense waited for its triggers, not only a Siege.
% 712.11a  A modal double-faced card could not be cast transformed.
older_rule(("605.1a"; "704.5w"; "712.11a")) :- edition(2023).

note("rule {} has changed, and rulings from 2023 give another answer here; `edition: 2023` follows them", (Rule,)) :-
    differs_by_edition(Rule), not edition(2023).
