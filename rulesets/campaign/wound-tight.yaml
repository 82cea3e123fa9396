format: 1
game: kingdomino
ruleset: cunning-dorothy
# .   .   F0
# F1  F1  F0
# W0  W0  C
# .   S1  G0
start:
  - place 24 -1,-1 -1,0
  - place 3 0,-2 0,-1
  - place 27 -2,-1 -2,0
  - place 39 0,1 -1,1
  - insert 42 1 ab
  - insert 35 1 ab
  - insert 19 1 ab
  - insert 17 2 ba
deal: [2, 30, 11, 34, 5, 1, 6, 22, 13, 31, 21, 18, 45, 33, 23, 16]
challenge:
  id: wound-tight
  name: Wound tight
  story: The clockmaker has been at her springs, and now she counts points.
  tip: This Dorothy takes what adds most to her line. Read her line before you pick.
  goals:
    - lead 1
    - harmony
    - rival-score 39
  solution:
    - pick 30
    - pick 34
    - pick 2
    - pick 11
    - place 2 -3,0 -3,1
    - pick 22
    - insert 11 5 ab
    - pick 1
    - place 30 -4,2 -3,2
    - pick 5
    - insert 34 2 ab
    - pick 6
    - insert 1 1 ab
    - pick 31
    - place 5 -2,-2 -1,-2
    - pick 21
    - insert 6 3 ab
    - pick 18
    - place 22 -2,2 -2,1
    - pick 13
    - place 13 -3,-1 -3,-2
    - pick 16
    - insert 18 8 ab
    - pick 33
    - place 21 -1,2 0,2
    - pick 23
    - insert 31 7 ab
    - pick 45
    - place 16 -4,-1 -4,-2
    - place 23 -4,1 -4,0
    - insert 33 4 ab
    - insert 45 1 ab
