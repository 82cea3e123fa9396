format: 1
game: kingdomino
ruleset: crown-of-thorns
# F0  S0  M2
# L1  C   .
start:
  - place 35 -1,0 -1,-1
  - place 46 0,-1 1,-1
deal: [17, 32, 4, 1, 26, 42, 40, 6, 23, 34, 16, 25, 37, 3, 30, 43, 18, 21, 44, 48, 29, 27, 8, 28,
  15, 5, 22, 20, 24, 41, 45, 47, 7, 36, 39, 12, 19, 38, 31, 13]
challenge:
  id: the-mother-lode
  name: The mother lode
  story: The old map shows many seams, and says that they all meet.
  tip: Count the mines that have gone by, and have the 4th open for the rest.
  goals:
    - discards 2
    - region mine 4
    - worth mine 30
  solution:
    - pick 4
    - place 4 -2,-2 -1,-2
    - pick 40
    - place 40 1,-2 1,-3
    - pick 23
    - place 23 2,0 1,0
    - pick 3
    - place 3 -2,-1 -2,0
    - pick 48
    - place 48 2,1 1,1
    - pick 8
    - place 8 -2,1 -1,1
    - pick 5
    - place 5 0,-3 0,-2
    - pick 45
    - place 45 2,-2 2,-1
    - pick 7
    - discard 7
    - pick 19
    - place 19 -2,-3 -1,-3
