format: 1
game: kingdomino
ruleset: crown-of-thorns
options: [middle-kingdom, harmony]
# W1  .   .   .
# S0  F0  F0  G0
# S0  W0  C   G0
# W0  W0  L0  .
# W0  W0  F1  .
start:
  - place 4 -1,-1 0,-1
  - place 16 -1,0 -2,0
  - place 14 -1,1 0,1
  - place 25 0,2 -1,2
  - place 10 1,-1 1,0
  - place 2 -2,1 -2,2
  - place 22 -2,-2 -2,-1
deal: [12, 18, 48, 20, 3, 19, 36, 34, 40, 35, 41, 44, 8, 32, 26, 13, 7, 29, 30, 9]
challenge:
  id: the-keystone
  name: The keystone
  story: "The masons have left you the hardest part: making it all fit."
  tip: Keep the empty squares in pairs, each beside more than one terrain.
  goals:
    - middle-kingdom
    - harmony
    - regions 9
  solution:
    - pick 18
    - place 18 2,0 2,-1
    - pick 3
    - place 3 1,2 2,2
    - pick 35
    - place 35 0,-2 -1,-2
    - pick 8
    - place 8 1,-2 2,-2
    - pick 29
    - place 29 2,1 1,1
