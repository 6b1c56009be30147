# mtgsolve outcomes examples/squirrels.yaml --maximize Alice.tokens
players:
  Alice:
    battlefield:
      - {card: "Chatterfang, Squirrel General", id: Chatterfang}
      - {card: Academy Manufactor, id: Manufactor}
      - Parallel Lives
      - Xorn
  Bob: {}
actions:
  - effect: Create a Treasure token.
