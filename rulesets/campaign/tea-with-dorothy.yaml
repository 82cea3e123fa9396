format: 1
game: kingdomino
ruleset: princess-dorothy
# G1  L1  F0  .   .
# L0  L0  F0  F0  .
# .   L0  C   W0  W0
# .   F0  W1  W0  S2
# .   .   .   W0  M3
start:
  - place 4 0,-1 1,-1
  - place 2 1,0 2,0
  - place 8 -1,-1 -1,0
  - place 43 1,1 2,1
  - place 19 0,1 -1,1
  - place 33 -1,-2 0,-2
  - place 37 -2,-1 -2,-2
  - place 48 1,2 2,2
  - insert 3 1 ab
  - insert 16 1 ab
  - insert 32 1 ab
  - insert 17 1 ba
  - insert 35 1 ab
  - insert 7 1 ab
  - insert 6 5 ab
  - insert 12 6 ab
deal: [29, 40, 10, 31, 30, 25, 1, 15]
challenge:
  id: tea-with-dorothy
  name: Tea with Dorothy
  story: The clockwork princess pours the tea, and takes the largest cake.
  tip: She always takes the most crowns. Look at what your pick leaves her.
  goals:
    - score 22
    - lead 1
    - rival-crowns 5
  solution:
    - pick 10
    - pick 29
    - pick 31
    - pick 40
    - discard 10
    - pick 25
    - insert 29 5 ba
    - pick 30
    - place 31 -2,0 -2,1
    - pick 1
    - insert 40 1 ab
    - pick 15
    - place 1 -1,2 0,2
    - insert 15 1 ba
    - place 25 1,-2 2,-2
    - insert 30 3 ab
