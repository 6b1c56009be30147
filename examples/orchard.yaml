# mtgsolve mana examples/orchard.yaml
players:
  Alice:
    battlefield: [Exotic Orchard, Reflecting Pool, Island]
  Bob:
    battlefield: [Forest, Swamp, Fellwar Stone, Grizzly Bears]
