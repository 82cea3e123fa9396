format: 1
game: kingdomino
ruleset: {extends: dwindling-choices, kingdom: {castle: centre}}
# W0  .
# W0  C
# F0  L1
start:
  - place 1 -1,-1 -1,0
  - place 33 0,1 -1,1
deal: [19, 7, 12, 43, 29, 34, 6, 39, 2, 36, 47, 37, 10, 46, 8, 5, 14, 11, 22, 48, 16, 30, 20, 9, 24,
  25, 44, 31, 32, 23, 4, 21, 26, 17, 38, 45, 18, 13, 41, 3]
challenge:
  id: four-winds
  name: Four winds
  story: Here the castle stands in the middle by law, and each wind blows on its own estate.
  tip: Give each side of the castle a terrain of its own.
  goals:
    - harmony
    - terrains 4
    - rich-regions 3
  solution:
    - pick 19
    - place 19 1,0 2,0
    - pick 29
    - place 29 -2,1 -2,2
    - pick 47
    - place 47 0,-1 0,-2
    - pick 5
    - place 5 -1,2 0,2
    - pick 48
    - place 48 1,-1 1,-2
    - pick 20
    - place 20 2,-1 2,-2
    - pick 24
    - place 24 1,2 1,1
    - pick 21
    - place 21 2,1 2,2
    - pick 45
    - place 45 -1,-2 -2,-2
    - pick 3
    - place 3 -2,-1 -2,0
