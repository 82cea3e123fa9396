format: 1
game: kingdomino
ruleset: crown-of-thorns
options: [the-court]
court: [forest-building, lake-building, grass-building-2, forest-building, wheat-building, lake-building]
# .   L0+  L0+  W0+
# G1  L0+  C   W0+
# .   F0+  F0+  .
start:
  - place 9 -1,-1 0,-1
  - place 1 1,-1 1,0
  - place 37 -1,0 -2,0
  - place 6 -1,1 0,1
deal: [39, 3, 28, 24, 21, 33, 17, 5, 19, 15, 35, 30, 32, 20, 8, 34, 7, 31, 42, 25, 4, 14, 27, 40]
challenge:
  id: the-master-builder
  name: The master builder
  story: She has plans for every field and shore, and needs only the materials.
  tip: Plain dominoes bring two tokens each, and buildings bring the crowns.
  goals:
    - tiles 6
    - rich-regions 2
    - crowns 13
  solution:
    - pick 24
    - buy lake-building -1,-1 pay -1,-1 -1,1
    - place 24 -1,2 -2,2
    - pick 21
    - buy forest-building -1,1 pay -1,0 -2,2
    - place 21 1,1 1,2
    - pick 19
    - buy grass-building-2 1,2 pay 1,-1 1,2
    - place 19 2,-1 2,0
    - pick 20
    - buy wheat-building 1,-1 pay 0,-1 0,1
    - place 20 2,1 2,2
    - pick 25
    - buy forest-building 0,1 pay 1,0 2,0
    - place 25 -1,3 -2,3
    - pick 27
    - buy lake-building 0,-1 pay 2,2 -2,3
    - place 27 0,2 0,3
