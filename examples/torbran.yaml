# mtgsolve outcomes examples/torbran.yaml
players:
  Alice:
    battlefield:
      - Torbran, Thane of Red Fell
      - Furnace of Rath
  Bob: {}
actions:
  - cast: Lightning Bolt
    targets: [Bob]
