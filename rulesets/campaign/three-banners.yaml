format: 1
game: kingdomino
ruleset: classic
seats: [You, {name: Sir Bors, player: greedy}, {name: Lady Isolde, player: strong}]
# .   G0  G0
# L1  W0  C
# L0  F0  F0
# L0  L1  F0
start:
  - place 4 -1,1 0,1
  - place 31 -2,0 -1,0
  - place 11 -1,-1 0,-1
  - place 8 -2,1 -2,2
  - place 35 -1,2 0,2
  - place 36 1,0 2,0
  - place 37 2,2 2,1
  - place 28 1,1 1,2
  - place 2 0,-1 1,-1
  - place 29 0,1 0,2
  - place 18 0,1 -1,1
  - place 25 0,2 -1,2
  - place 13 1,0 1,1
  - place 38 1,-1 0,-1
  - place 26 2,1 2,0
deal: [27, 15, 33, 10, 42, 20, 46, 32, 48, 3, 14, 39, 5, 17, 45, 21, 34, 1, 30, 6, 43]
challenge:
  id: three-banners
  name: Three banners
  story: Two rivals have made a pact, and it is about you.
  tip: With one king each, the order of picking is everything.
  goals:
    - first-picks 3
    - worth 27
    - lead 1
  solution:
    - pick 33
    - pick 27
    - pick 15
    - place 15 3,0 3,1
    - pick 20
    - place 27 -1,1 -1,0
    - pick 42
    - place 33 -3,2 -4,2
    - pick 10
    - place 10 -1,-2 0,-2
    - pick 32
    - place 20 3,-1 2,-1
    - pick 48
    - place 42 2,-2 2,-1
    - pick 46
    - place 32 -3,0 -3,1
    - pick 3
    - discard 46
    - pick 39
    - place 48 -1,3 0,3
    - pick 14
    - place 3 -4,0 -4,1
    - pick 17
    - place 14 -1,0 -1,-1
    - pick 45
    - place 39 -1,2 -2,2
    - pick 5
    - place 5 -2,0 -2,1
    - pick 21
    - place 17 -2,-1 -3,-1
    - pick 34
    - place 45 1,3 2,3
    - pick 1
    - place 1 3,2 3,3
    - pick 6
    - place 21 1,-2 0,-2
    - pick 43
    - place 34 -3,-2 -2,-2
    - pick 30
    - place 6 1,2 2,2
    - place 30 -4,-1 -4,-2
    - place 43 -1,-1 -1,-2
