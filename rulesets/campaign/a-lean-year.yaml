format: 1
game: kingdomino
ruleset: princess-dorothy
# .   G0  .
# G0  G0  C
# F1  W1  M0
# W0  W0  .
start:
  - place 11 -1,-1 -1,0
  - place 23 -1,1 0,1
  - place 1 -2,2 -1,2
  - place 29 -2,1 -2,0
  - insert 6 1 ab
  - insert 13 1 ab
  - insert 30 1 ab
  - insert 19 1 ba
deal: [46, 40, 43, 25, 36, 21, 39, 8, 48, 45, 5, 34, 15, 47, 42, 3]
challenge:
  id: a-lean-year
  name: A lean year
  story: You need not be rich, as long as she is poor.
  tip: A domino that you cannot use may still be worth taking from her.
  goals:
    - first-picks 3
    - lead 1
    - rival-score 35
  solution:
    - pick 25
    - pick 43
    - pick 46
    - pick 40
    - place 25 -1,3 -2,3
    - pick 8
    - insert 40 1 ab
    - pick 21
    - insert 43 1 ba
    - pick 36
    - place 46 1,0 1,1
    - pick 39
    - place 8 0,-1 1,-1
    - pick 48
    - insert 21 1 ba
    - pick 45
    - insert 36 1 ba
    - pick 34
    - place 39 -2,-1 -3,-1
    - pick 5
    - place 5 -3,0 -3,1
    - pick 47
    - insert 34 7 ab
    - pick 42
    - insert 45 4 ab
    - pick 3
    - place 48 0,2 1,2
    - pick 15
    - insert 3 9 ab
    - place 15 -3,3 -3,2
    - insert 42 1 ba
    - place 47 0,3 1,3
