format: 1
game: kingdomino
ruleset: dwindling-choices
# .   S0
# C   M2
start:
  - place 47 1,-1 1,0
deal: [48, 10, 4, 27, 45, 16, 40, 44, 24, 18, 36, 29, 32, 34, 11, 43, 8, 12, 3, 41, 28, 1, 37, 22,
  19, 6, 39, 46, 2, 25, 15, 23]
challenge:
  id: under-the-keep
  name: Under the keep
  story: The cellarer went down for wine and came up with a nugget.
  tip: "Keep the squares around the castle free: a mine may always touch it."
  goals:
    - around mine 3
    - crowns 8
    - worth mine 19
  solution:
    - pick 48
    - place 48 2,1 1,1
    - pick 40
    - place 40 0,1 0,2
    - pick 29
    - place 29 0,-1 0,-2
    - pick 11
    - place 11 1,-2 2,-2
    - pick 41
    - place 41 3,-1 3,-2
    - pick 22
    - place 22 3,1 3,2
    - pick 6
    - place 6 -1,-2 -1,-1
    - pick 23
    - place 23 3,0 2,0
