% 201.4a  A choice among the names of some cards: those in the position, and one that stands for the rest.
wants(C, F) :- option(C, name_among(F)).
fitting_name(Name) :- option(C, name_among(F)), member(C, F, X), is(X, name(Name)).
nameable(Name) :- fitting_name(Name).
nameable(Name) :- option(_, name_among(_)), action(card_name(Name)), not is(_, name(Name)).
nameable("Other") :- option(_, name_among(_)).
