format: 1
game: kingdomino
ruleset: princess-dorothy
# W0  L1  W0  .
# W0  G0  G1  G0
# F1  G0  C   G0
# F0  W0  W0  .
# F1  W0  W0  .
start:
  - place 29 -2,0 -1,0
  - place 13 -1,1 -2,1
  - place 15 -2,-1 -1,-1
  - place 25 -2,2 -1,2
  - place 1 0,1 0,2
  - place 31 -1,-2 -2,-2
  - place 36 0,-2 0,-1
  - place 11 1,-1 1,0
  - insert 38 1 ab
  - insert 40 1 ab
  - insert 4 1 ab
  - insert 33 1 ab
  - insert 27 1 ba
  - insert 3 1 ab
  - insert 7 4 ab
  - insert 17 3 ba
deal: [39, 16, 37, 6, 19, 45, 22, 12]
challenge:
  id: tea-with-dorothy
  name: Tea with Dorothy
  story: The clockwork princess pours the tea, and takes the largest cake.
  tip: She always takes the most crowns. Look at what your pick leaves her.
  goals:
    - score 26
    - lead 1
    - rival-crowns 7
  solution:
    - pick 37
    - pick 39
    - pick 6
    - pick 16
    - place 6 -3,0 -3,1
    - pick 45
    - insert 16 8 ab
    - pick 19
    - place 37 1,2 1,1
    - pick 22
    - insert 39 8 ab
    - pick 12
    - insert 12 8 ab
    - insert 19 2 ab
    - place 22 -3,-1 -3,-2
    - discard 45
