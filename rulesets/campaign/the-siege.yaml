format: 1
game: kingdomino
ruleset: mighty-duel
seats: [You, {name: Lady Isolde, player: strong}]
# .   S1  W0  W0  F0  .   .
# .   G0  F1  F0  F0  L1  F0
# W1  G0  F0  F0  F1  F0  F0
# W0  W0  W0  C   L0  L0  L1
# L1  W0  S2  G1  L0  .   .
# L0  W0  G0  G0  .   .   .
start:
  - place 43 -1,0 -1,1
  - place 6 -1,-1 0,-1
  - place 2 -2,0 -2,1
  - place 31 -3,1 -3,0
  - place 21 -3,-1 -2,-1
  - place 39 -2,-2 -2,-3
  - place 14 -2,2 -3,2
  - place 26 -1,-2 -1,-3
  - place 28 1,-1 1,0
  - place 17 2,-1 2,0
  - place 37 1,1 0,1
  - place 32 3,0 3,-1
  - place 5 0,-2 1,-2
  - place 11 -1,2 0,2
  - place 13 0,-3 1,-3
  - place 33 2,-2 3,-2
  - place 19 -1,0 -1,-1
  - place 10 0,-2 0,-1
  - place 36 -1,1 0,1
  - place 12 1,-1 1,0
  - place 30 0,2 -1,2
  - place 15 -1,3 0,3
  - place 34 -1,-3 -1,-2
  - place 22 2,-2 1,-2
  - place 27 -2,-1 -2,0
  - place 3 -2,-3 -2,-2
  - place 23 2,-1 2,0
  - place 20 -2,2 -2,1
  - place 35 1,2 1,3
  - place 25 -3,-1 -3,0
  - place 1 -3,1 -3,2
  - place 18 1,-3 0,-3
deal: [16, 45, 9, 40, 41, 8, 47, 7, 24, 48, 44, 38, 46, 42, 29, 4]
challenge:
  id: the-siege
  name: The siege
  story: Two great realms stand nearly finished, and the last carts will decide.
  tip: In a 7×7 kingdom, one more crown in a huge region outweighs all else.
  goals:
    - discards 1
    - hoard 5
    - lead 1
  solution:
    - pick 45
    - pick 9
    - pick 40
    - pick 16
    - place 9 2,2 3,2
    - pick 41
    - place 16 -2,3 -3,3
    - pick 47
    - place 40 -3,-3 -3,-2
    - pick 8
    - place 45 -1,-4 0,-4
    - pick 7
    - place 7 2,1 3,1
    - pick 48
    - place 8 1,2 2,2
    - pick 24
    - place 41 3,-2 3,-1
    - pick 38
    - place 47 3,1 3,0
    - pick 44
    - place 24 3,-3 2,-3
    - pick 29
    - place 38 3,-3 2,-3
    - pick 4
    - place 44 2,1 1,1
    - pick 42
    - place 48 -3,-4 -2,-4
    - pick 46
    - place 4 -3,-3 -3,-2
    - place 29 3,-4 2,-4
    - place 42 3,3 2,3
    - discard 46
