format: 1
game: kingdomino
ruleset: crown-of-thorns
# G0  W1  C   L0  L0
# .   .   F0  F1  L0
# .   .   F0  .   .
start:
  - place 6 0,1 0,2
  - place 7 1,0 2,0
  - place 28 1,1 2,1
  - place 21 -1,0 -2,0
deal: [11, 10, 35, 4, 38, 1, 36, 42, 20, 3, 47, 33, 45, 25, 18, 26, 34, 24, 17, 13, 29, 19, 22, 31,
  16, 46, 5, 32]
challenge:
  id: three-heirs
  name: Three heirs
  story: Three children, one kingdom, and each must inherit something worth having.
  tip: Back the three terrains that have the most crowns still to come.
  goals:
    - score 40
    - rich-regions 3
    - waste 3
  solution:
    - pick 35
    - place 35 2,2 1,2
    - pick 1
    - place 1 -1,-2 -1,-1
    - pick 20
    - place 20 0,-1 1,-1
    - pick 25
    - place 25 -1,2 -1,1
    - pick 24
    - place 24 -2,2 -2,1
    - pick 19
    - place 19 0,-2 1,-2
    - pick 32
    - place 32 2,-1 2,-2
