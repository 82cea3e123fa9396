format: 1
game: kingdomino
ruleset: classic
seats: [You, {name: Sir Bors, player: greedy}, {name: Lady Isolde, player: strong}]
# .   W0  G1
# S1  W0  L0
# C   L1  L0
# F0  F0  .
# F0  .   .
start:
  - place 34 1,0 1,1
  - place 38 1,-1 0,-1
  - place 7 2,-1 2,0
  - place 36 1,-2 2,-2
  - place 5 0,1 0,2
  - place 39 -1,0 -1,-1
  - place 4 0,-2 0,-1
  - place 33 1,0 1,-1
  - place 29 1,-2 2,-2
  - place 19 2,0 2,-1
  - place 22 0,-1 -1,-1
  - place 16 0,-2 -1,-2
  - place 17 1,-1 1,0
  - place 9 2,-1 2,0
  - place 8 0,1 1,1
deal: [11, 25, 24, 10, 12, 18, 37, 15, 35, 6, 45, 26, 44, 41, 32, 42, 3, 23, 20, 13, 14]
challenge:
  id: three-banners
  name: Three banners
  story: Two rivals have made a pact, and it is about you.
  tip: With one king each, the order of picking is everything.
  goals:
    - first-picks 3
    - crowns 7
    - lead 1
  solution:
    - pick 24
    - pick 25
    - pick 11
    - place 11 -2,0 -1,0
    - pick 10
    - place 24 -1,1 -1,2
    - pick 12
    - place 25 -1,-2 -2,-2
    - pick 18
    - place 10 -2,-2 -2,-1
    - pick 35
    - place 12 -1,-2 0,-2
    - pick 37
    - place 18 0,1 1,1
    - pick 15
    - place 15 -2,-1 -2,0
    - pick 45
    - place 35 0,2 1,2
    - pick 26
    - place 37 3,-1 3,-2
    - pick 6
    - place 6 1,2 2,2
    - pick 44
    - place 26 2,2 2,1
    - pick 41
    - place 45 2,2 2,1
    - pick 32
    - place 32 -1,2 -1,1
    - pick 42
    - place 41 -1,1 -2,1
    - pick 23
    - place 44 -1,0 -1,-1
    - pick 3
    - place 3 2,1 3,1
    - pick 13
    - place 23 -1,2 -2,2
    - pick 20
    - place 42 -2,2 -2,1
    - pick 14
    - discard 13
    - place 14 1,2 0,2
    - place 20 1,-2 2,-2
