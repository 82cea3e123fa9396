format: 1
game: kingdomino
ruleset: crown-of-thorns
deal: [24, 35, 12, 31, 4, 15, 39, 10, 42, 5, 28, 46, 8, 43, 36, 6, 19, 48, 17, 21, 14, 2, 37, 30,
  11, 32, 44, 27, 41, 26, 40, 7, 29, 23, 16, 20, 47, 33, 18, 38, 25, 34, 13, 45, 3, 9, 22, 1]
challenge:
  id: the-mother-lode
  name: The mother lode
  story: Six mines lie hidden in the realm, and the old map says that they meet.
  tip: Count the mines that have gone by, and have the 4th open for the rest.
  goals:
    - region mine 4
    - worth mine 30
    - discards 1
  solution:
    - pick 24
    - place 24 -2,0 -1,0
    - pick 4
    - place 4 -3,-1 -3,0
    - pick 46
    - place 46 0,-1 0,-2
    - pick 6
    - place 6 -3,1 -2,1
    - pick 48
    - place 48 -1,-3 -1,-2
    - pick 2
    - place 2 1,0 1,1
    - pick 27
    - place 27 -1,1 0,1
    - pick 40
    - place 40 1,-2 1,-1
    - pick 16
    - place 16 -2,-3 -3,-3
    - pick 47
    - place 47 0,-3 1,-3
    - pick 13
    - place 13 -2,-2 -3,-2
    - pick 3
    - place 3 -2,-1 -1,-1
