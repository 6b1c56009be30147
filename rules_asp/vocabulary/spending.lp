% Static abilities that change what mana can pay for (609.4b).

term(static, spend_as(things, mana_types, mana_types, spending), "{0} may spend {1} mana as {2}, on {3}").
term(static, spend_as_colorless(things, mana_types), "{0} may spend {1} mana only as colorless").
term(spending, any_cost, "any cost").
