format: 1
game: kingdomino
ruleset: classic
seats: [You, {name: Mabel, player: greedy}]
# S0  .   F0  F0
# S0  C   F0  F0
# G0  G0  L1  L1
# .   .   F0  L1
start:
  - place 35 1,1 1,0
  - place 12 -1,-1 -1,0
  - place 11 -1,1 0,1
  - place 33 2,1 2,0
  - place 4 1,-1 2,-1
  - place 34 2,2 1,2
  - place 19 -2,0 -1,0
  - place 42 0,1 -1,1
  - place 5 -2,-1 -1,-1
  - place 2 -2,1 -2,2
  - place 24 0,2 -1,2
  - place 25 1,2 1,1
deal: [26, 30, 40, 31, 29, 21, 36, 9, 43, 20, 17, 32]
challenge:
  id: the-early-bird
  name: The early bird
  story: Mabel the merchant is always at the stall before you. Not today.
  tip: The king nearest the top of a line picks first from the next one.
  goals:
    - first-picks 2
    - lead 1
    - worth 36
  solution:
    - pick 30
    - pick 26
    - pick 31
    - pick 40
    - place 26 1,-1 1,0
    - pick 29
    - place 30 2,3 3,3
    - pick 9
    - place 31 1,3 0,3
    - pick 36
    - place 40 2,-1 2,0
    - pick 21
    - place 9 3,1 3,2
    - pick 17
    - place 21 2,1 2,2
    - pick 32
    - place 29 0,-1 0,-2
    - pick 20
    - place 36 0,2 -1,2
    - pick 43
    - place 17 3,-1 3,0
    - discard 20
    - place 32 2,-2 1,-2
    - discard 43
