format: 1
game: kingdomino
ruleset: classic
seats: [You, {name: Lady Isolde, player: strong}]
# G0  G0  S0  S0
# G0  W1  C   L0
# .   .   .   L0
start:
  - place 12 0,-1 1,-1
  - place 21 -1,0 -1,-1
  - place 9 1,0 1,1
  - place 10 -2,-1 -2,0
  - place 33 0,-2 0,-1
  - place 5 -1,-2 -1,-1
  - place 15 -1,0 -2,0
  - place 3 -2,-2 -2,-1
deal: [42, 13, 17, 35, 28, 20, 19, 47, 25, 30, 14, 8, 1, 32, 44, 37]
challenge:
  id: the-border-lake
  name: The border lake
  story: Lady Isolde says that the lake is hers. There is only enough for one.
  tip: "Every lake that you take counts twice: for you, and against her."
  goals:
    - rival-crowns lake 3
    - region lake 7
    - lead 1
  solution:
    - pick 35
    - pick 42
    - pick 17
    - pick 13
    - place 13 2,-1 1,-1
    - pick 28
    - place 17 1,3 1,2
    - pick 20
    - place 35 0,2 0,3
    - pick 19
    - place 42 0,-3 0,-4
    - pick 47
    - place 19 -1,1 0,1
    - pick 30
    - place 20 -2,2 -1,2
    - pick 8
    - place 28 1,-2 1,-3
    - pick 25
    - place 47 1,0 2,0
    - pick 14
    - place 8 -2,3 -1,3
    - pick 32
    - place 14 2,-2 2,-3
    - pick 1
    - place 25 -1,-3 -2,-3
    - pick 37
    - place 30 2,0 2,-1
    - pick 44
    - place 1 -2,-4 -1,-4
    - place 32 2,2 2,1
    - place 37 2,-4 1,-4
    - discard 44
