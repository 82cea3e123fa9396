format: 1
game: kingdomino
ruleset: crown-of-thorns
options: [middle-kingdom, harmony]
deal: [15, 33, 40, 41, 34, 4, 5, 14, 46, 31, 22, 9, 16, 11, 7, 37, 35, 39, 2, 17, 45, 43, 47, 18,
  42, 30, 24, 19, 28, 6, 25, 27, 8, 36, 12, 29, 21, 20, 26, 23, 44, 32, 10, 3, 13, 1, 38, 48]
challenge:
  id: the-perfect-realm
  name: The perfect realm
  story: Twelve dominoes, twenty-four squares, and the whole court is watching.
  tip: The two bonuses are worth 15 points. Few dominoes are worth more.
  goals:
    - middle-kingdom
    - harmony
    - score 74
  solution:
    - pick 33
    - place 33 -2,0 -1,0
    - pick 4
    - place 4 -1,-2 -1,-1
    - pick 22
    - place 22 1,0 2,0
    - pick 7
    - place 7 -2,1 -2,2
    - pick 35
    - place 35 -2,-1 -2,-2
    - pick 43
    - place 43 1,1 2,1
    - pick 24
    - place 24 0,-2 0,-1
    - pick 25
    - place 25 1,-2 1,-1
    - pick 29
    - place 29 2,-2 2,-1
    - pick 20
    - place 20 0,1 0,2
    - pick 32
    - place 32 -1,2 -1,1
    - pick 1
    - place 1 1,2 2,2
