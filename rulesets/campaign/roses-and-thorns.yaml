format: 1
game: kingdomino
ruleset: crown-of-thorns
deal: [33, 48, 17, 18, 8, 44, 1, 23, 11, 42, 3, 14, 32, 22, 21, 29, 2, 40, 4, 36, 30, 31, 13, 15,
  47, 26, 16, 10, 41, 34, 35, 20, 28, 6, 43, 27, 19, 9, 12, 46, 37, 24, 7, 5, 45, 38, 25, 39]
challenge:
  id: roses-and-thorns
  name: Roses and thorns
  story: You will have the finest in the market, and pay for it every time.
  tip: After the 4th comes the 1st, like it or not. Leave room for plain dominoes.
  goals:
    - fourth-picks 4
    - harmony
    - score 60
  solution:
    - pick 48
    - place 48 -2,0 -1,0
    - pick 1
    - place 1 -4,0 -3,0
    - pick 42
    - place 42 0,-1 0,-2
    - pick 21
    - place 21 -2,-2 -1,-2
    - pick 40
    - place 40 -1,1 -2,1
    - pick 13
    - place 13 -2,2 -1,2
    - pick 47
    - place 47 0,2 0,1
    - pick 20
    - place 20 -3,1 -4,1
    - pick 27
    - place 27 -4,-2 -3,-2
    - pick 19
    - place 19 -3,2 -4,2
    - pick 5
    - place 5 -4,-1 -3,-1
    - pick 45
    - place 45 -1,-1 -2,-1
