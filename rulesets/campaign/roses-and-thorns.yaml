format: 1
game: kingdomino
ruleset: crown-of-thorns
deal: [11, 27, 3, 8, 6, 12, 37, 5, 31, 47, 10, 14, 22, 25, 18, 35, 29, 19, 45, 21, 32, 33, 42, 39,
  34, 28, 7, 26, 15, 36, 17, 2, 20, 23, 46, 40, 30, 48, 16, 38, 24, 4, 1, 44, 13, 43, 9, 41]
challenge:
  id: roses-and-thorns
  name: Roses and thorns
  story: You will have the finest in the market, and pay for it every time.
  tip: After the 4th comes the 1st, like it or not. Leave room for plain dominoes.
  goals:
    - fourth-picks 4
    - discards 1
    - score 40
  solution:
    - pick 27
    - place 27 -2,0 -1,0
    - pick 5
    - place 5 -4,0 -3,0
    - pick 47
    - place 47 0,-1 0,-2
    - pick 18
    - place 18 -4,1 -4,2
    - pick 45
    - place 45 -1,-2 -1,-1
    - pick 32
    - place 32 -4,-2 -4,-1
    - pick 34
    - place 34 -3,-2 -3,-1
    - pick 2
    - place 2 -1,1 0,1
    - pick 20
    - place 20 -1,2 0,2
    - pick 48
    - place 48 -2,-1 -2,-2
    - pick 1
    - place 1 -3,1 -2,1
    - pick 41
    - place 41 -2,2 -3,2
