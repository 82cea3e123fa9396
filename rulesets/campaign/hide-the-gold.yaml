format: 1
game: kingdomino
ruleset: princess-dorothy
# L1  L1  .
# F0  F0  C
# .   M1  W0
# .   M2  S0
start:
  - place 40 -1,1 0,1
  - place 35 -1,-1 -1,0
  - place 32 -2,-1 -2,0
  - place 46 0,2 -1,2
  - insert 23 1 ab
  - insert 2 1 ab
  - insert 8 1 ab
  - insert 25 2 ab
deal: [30, 37, 45, 27, 42, 38, 18, 33, 47, 48, 31, 21]
challenge:
  id: hide-the-gold
  name: Hide the gold
  story: Dorothy has heard of your mines, and her key is turning faster.
  tip: Pick first when a mine is due, even at the price of a poor domino now.
  goals:
    - rival-crowns mine 3
    - lead 1
    - hoard mine 8
  solution:
    - pick 45
    - pick 27
    - pick 30
    - pick 37
    - insert 27 2 ab
    - pick 42
    - place 30 1,-1 1,0
    - pick 33
    - insert 37 1 ab
    - pick 38
    - place 45 -2,2 -3,2
    - pick 18
    - place 18 -3,0 -3,-1
    - pick 48
    - place 33 -3,1 -2,1
    - pick 47
    - insert 38 3 ba
    - pick 21
    - insert 42 1 ab
    - pick 31
    - insert 21 4 ba
    - insert 31 4 ab
    - place 47 0,3 -1,3
    - place 48 -3,3 -2,3
