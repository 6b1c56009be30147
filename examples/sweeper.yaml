# mtgsolve outcomes examples/sweeper.yaml
players:
  Alice:
    battlefield:
      - {card: "Torbran, Thane of Red Fell", id: Torbran}
      - Furnace of Rath
  Bob:
    battlefield: [12 Colossal Dreadmaw]
actions:
  - cast: Goblin Chainwhirler
