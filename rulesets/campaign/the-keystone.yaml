format: 1
game: kingdomino
ruleset: crown-of-thorns
options: [middle-kingdom, harmony]
# .   G0  G1  L0
# G0  G0  C   L1
# W0  F1  W0  W0
# L1  F0  .   .
start:
  - place 11 -1,-1 -1,0
  - place 25 -1,1 0,1
  - place 15 -2,1 -2,0
  - place 34 -2,2 -1,2
  - place 31 1,0 1,1
  - place 37 1,-1 0,-1
deal: [6, 12, 29, 16, 48, 22, 20, 7, 39, 23, 42, 10, 24, 32, 21, 47, 14, 8, 38, 36, 9, 40, 43, 13]
challenge:
  id: the-keystone
  name: The keystone
  story: "The masons have left you the hardest part: making it all fit."
  tip: Keep the empty squares in pairs, each beside more than one terrain.
  goals:
    - middle-kingdom
    - harmony
    - waste 3
  solution:
    - pick 29
    - place 29 -1,-2 0,-2
    - pick 7
    - place 7 2,-1 2,0
    - pick 42
    - place 42 2,-2 1,-2
    - pick 21
    - place 21 1,2 0,2
    - pick 36
    - place 36 -2,-2 -2,-1
    - pick 9
    - place 9 2,1 2,2
