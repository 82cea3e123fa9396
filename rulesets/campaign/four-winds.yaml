format: 1
game: kingdomino
ruleset: {extends: dwindling-choices, kingdom: {castle: centre}}
deal: [23, 45, 38, 40, 47, 6, 7, 31, 39, 37, 19, 41, 28, 26, 34, 30, 48, 3, 4, 18, 5, 9, 13, 46, 14,
  44, 32, 33, 20, 15, 42, 25, 29, 8, 16, 24, 27, 12, 21, 10, 1, 17, 35, 22, 11, 2, 36, 43]
challenge:
  id: four-winds
  name: Four winds
  story: Here the castle stands in the middle by law, and each wind blows on its own estate.
  tip: Give each side of the castle a terrain of its own.
  goals:
    - discards 1
    - terrains 5
    - rich-regions 3
  solution:
    - pick 23
    - place 23 0,-1 -1,-1
    - pick 31
    - place 31 0,2 0,1
    - pick 41
    - place 41 1,-1 2,-1
    - pick 28
    - place 28 -2,2 -1,2
    - pick 48
    - place 48 0,-2 -1,-2
    - pick 9
    - place 9 1,2 2,2
    - pick 33
    - place 33 -1,1 -2,1
    - pick 15
    - place 15 1,0 2,0
    - pick 8
    - place 8 -2,0 -1,0
    - pick 21
    - place 21 1,1 2,1
    - pick 35
    - place 35 -2,-1 -2,-2
    - pick 11
    - place 11 1,-2 2,-2
