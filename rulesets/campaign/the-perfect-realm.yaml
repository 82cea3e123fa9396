format: 1
game: kingdomino
ruleset: crown-of-thorns
options: [middle-kingdom, harmony]
deal: [21, 11, 31, 14, 45, 46, 20, 9, 47, 15, 5, 29, 36, 16, 40, 38, 2, 24, 1, 6, 22, 44, 35, 3, 33,
  25, 12, 26, 27, 32, 17, 37, 42, 10, 19, 41, 43, 34, 39, 13, 7, 48, 18, 30, 4, 28, 8, 23]
challenge:
  id: the-perfect-realm
  name: The perfect realm
  story: Twelve dominoes, twenty-four squares, and the whole court is watching.
  tip: The two bonuses are worth 15 points. Few dominoes are worth more.
  goals:
    - middle-kingdom
    - harmony
    - score 80
  solution:
    - pick 21
    - place 21 -1,-1 0,-1
    - pick 20
    - place 20 -2,-1 -2,-2
    - pick 29
    - place 29 0,2 0,1
    - pick 36
    - place 36 2,0 1,0
    - pick 1
    - place 1 -1,-2 0,-2
    - pick 22
    - place 22 -2,0 -1,0
    - pick 25
    - place 25 -1,2 -2,2
    - pick 27
    - place 27 -1,1 -2,1
    - pick 41
    - place 41 1,-2 1,-1
    - pick 13
    - place 13 2,1 2,2
    - pick 18
    - place 18 1,2 1,1
    - pick 23
    - place 23 2,-2 2,-1
