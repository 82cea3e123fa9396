format: 1
game: kingdomino
ruleset: crown-of-thorns
options: [the-court]
court: [queen, king, shepherdess]
# .   .   W0+  W0+
# L0+  F0+  W0+  G1
# .   C   W1  G0+
# .   S0  W0+  .
start:
  - place 21 1,0 2,0
  - place 17 0,-1 -1,-1
  - place 36 1,-1 2,-1
  - place 16 1,1 0,1
  - place 1 1,-2 2,-2
deal: [5, 9, 12, 8, 24, 18, 33, 34, 25, 31, 27, 38, 4, 43, 19, 45, 48, 40, 30, 23, 20, 37, 35, 2]
challenge:
  id: the-queens-ball
  name: The queen’s ball
  story: The whole court is invited, and everyone wants to stand beside the queen.
  tip: Four different tokens buy any tile from the pile.
  goals:
    - the-court 23
    - terrains 4
    - score 68
  solution:
    - pick 8
    - buy farmer 1,-2 pay 1,-2 -1,-1 0,-1 2,0
    - place 8 -2,0 -1,0
    - pick 24
    - buy queen 0,-1 pay -1,0 1,1
    - place 24 0,-3 0,-2
    - pick 31
    - buy wheat-building 1,1 pay 1,-1 -2,0
    - place 31 -2,-1 -2,-2
    - pick 19
    - place 19 -1,-2 -1,-3
    - pick 30
    - buy merchant 1,-1 pay -1,-3 -2,-2
    - place 30 -1,1 -2,1
    - pick 2
    - place 2 1,-3 2,-3
