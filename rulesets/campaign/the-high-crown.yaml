format: 1
game: kingdomino
ruleset: mighty-duel
seats: [You, {name: The Marshal, player: strong}]
options: [middle-kingdom]
# .   .   .   W0  .
# .   .   C   W0  W1
# .   L0  G0  F0  G0
# .   L0  L1  F0  F0
# W1  L0  L0  F0  F0
start:
  - place 18 1,1 0,1
  - place 2 1,-1 1,0
  - place 33 0,2 1,2
  - place 9 -1,1 -1,2
  - place 21 2,0 2,1
  - place 17 1,3 0,3
  - place 6 2,2 2,3
  - place 20 -2,3 -1,3
  - place 3 -1,1 0,1
  - place 5 1,0 1,1
  - place 16 0,-1 1,-1
  - place 8 -1,-1 -1,0
  - place 39 2,0 2,-1
  - place 14 0,-2 -1,-2
  - place 31 -1,-3 0,-3
  - place 29 3,-1 3,0
deal: [48, 47, 46, 11, 32, 38, 24, 12, 28, 19, 30, 37, 23, 4, 7, 26, 27, 10, 40, 36, 1, 25, 13, 41,
  43, 22, 45, 42, 44, 15, 35, 34]
challenge:
  id: the-high-crown
  name: The high crown
  story: One throne, two claims, and everything that you have learned.
  tip: Keep regions open, count what is to come, pick first when it matters, and mind the centre.
  goals:
    - middle-kingdom
    - region 12
    - lead 10
  solution:
    - pick 48
    - pick 11
    - pick 46
    - pick 47
    - place 11 2,1 2,2
    - pick 24
    - place 46 -1,0 -2,0
    - pick 32
    - place 47 1,-2 1,-3
    - pick 38
    - place 48 0,-1 -1,-1
    - pick 12
    - discard 12
    - pick 19
    - place 24 -1,2 -1,3
    - pick 28
    - place 32 -2,2 -2,1
    - pick 30
    - place 38 2,-3 2,-2
    - pick 37
    - place 19 1,-2 1,-3
    - pick 26
    - place 28 -2,1 -2,0
    - pick 23
    - place 30 -3,2 -3,3
    - pick 4
    - place 37 3,3 2,3
    - pick 7
    - place 4 3,2 3,3
    - pick 27
    - place 7 -2,-2 -2,-1
    - pick 36
    - place 23 -2,3 -3,3
    - pick 10
    - place 26 0,-3 0,-2
    - pick 40
    - place 10 3,1 3,2
    - pick 25
    - place 27 3,1 3,0
    - pick 41
    - place 36 0,3 1,3
    - pick 13
    - place 40 -2,-1 -2,-2
    - pick 1
    - place 1 -1,-3 -1,-2
    - pick 22
    - place 13 -2,2 -3,2
    - pick 43
    - place 25 -3,1 -3,0
    - pick 42
    - place 41 2,-1 2,-2
    - pick 45
    - place 22 3,-1 3,-2
    - pick 34
    - place 42 0,2 1,2
    - pick 44
    - place 43 -3,-1 -3,-2
    - pick 35
    - place 45 -3,-1 -3,-2
    - pick 15
    - place 15 -2,-3 -3,-3
    - place 34 -3,1 -3,0
    - place 35 -2,-3 -3,-3
    - place 44 3,-3 3,-2
