format: 1
game: kingdomino
ruleset: crown-of-thorns
options: [the-court]
court: [merchant, farmer, forest-building]
# W0+  L0+  G1
# W0+  W0+  C
# .   F0+  S0
# .   .   S0
start:
  - place 12 0,1 0,2
  - place 13 -1,0 -1,1
  - place 37 -1,-1 0,-1
  - place 1 -2,-1 -2,0
deal: [18, 8, 21, 16, 4, 7, 34, 10, 11, 44, 6, 46, 33, 43, 28, 36, 22, 48, 38, 19]
challenge:
  id: the-full-storehouse
  name: The full storehouse
  story: The merchant likes to look at goods, and hates to see them spent.
  tip: Every token around the merchant scores. Not every tile on offer is worth its price.
  goals:
    - tokens 8
    - the-court 17
    - score 32
  solution:
    - pick 18
    - buy farmer -1,-1 pay -1,-1 -1,1
    - place 18 2,-1 1,-1
    - pick 4
    - buy merchant -1,1 pay 1,-1 2,-1
    - place 4 -2,1 -2,2
    - pick 44
    - pass
    - place 44 1,0 1,1
    - pick 28
    - pass
    - place 28 2,0 2,1
    - pick 48
    - pass
    - place 48 -2,-2 -1,-2
    - pass
