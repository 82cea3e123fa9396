format: 1
game: kingdomino
ruleset: crown-of-thorns
options: [the-court]
court: [wheat-building, wheat-building, axeman]
# .   .   W0+
# W0+  W0+  W0+
# F1  G1  C
# F0+  G0+  G0+
# F0+  F0+  F0+
start:
  - place 36 -1,-1 -1,0
  - place 24 -2,0 -2,-1
  - place 3 -2,1 -2,2
  - place 10 -1,1 0,1
  - place 1 0,-2 0,-1
  - place 5 -1,2 0,2
deal: [20, 2, 44, 21, 17, 23, 41, 31, 48, 13, 45, 38]
challenge:
  id: the-new-mill
  name: The new mill
  story: Wheat without a crown earns nothing, says the miller, but it will pay for a mill.
  tip: Two different tokens buy a tile. A building is a crown on its own terrain.
  goals:
    - tiles 2
    - hoard wheat 5
    - score 50
  solution:
    - pick 20
    - buy wheat-building 0,-2 pay 0,-2 -2,1
    - place 20 1,-2 1,-1
    - pick 23
    - buy wheat-building -2,-1 pay -2,-1 -2,2
    - place 23 -3,-1 -3,-2
    - pick 45
    - buy wheat-building -1,-1 pay -1,-1 1,-1 -1,1 -1,2
    - place 45 -2,-2 -1,-2
    - buy merchant -1,-2 pay -1,-2 0,1
