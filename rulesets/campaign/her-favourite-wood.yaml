format: 1
game: kingdomino
ruleset: princess-dorothy
# .   C   F1  F1
# G0  L0  W0  W0
# G0  G1  .   .
start:
  - place 37 0,1 0,2
  - place 11 -1,1 -1,2
  - place 26 1,0 1,1
  - place 24 2,0 2,1
  - insert 29 1 ab
  - insert 15 1 ab
  - insert 43 1 ab
  - insert 6 4 ab
deal: [19, 33, 25, 40, 39, 41, 18, 36, 27, 28, 4, 3, 17, 13, 21, 34]
challenge:
  id: her-favourite-wood
  name: Her favourite wood
  story: She has asked for every crowned tree in the land. So have you.
  tip: She never discards and her line joins up easily. Starve her best terrain.
  goals:
    - rival-crowns forest 1
    - region forest 7
    - lead 18
  solution:
    - pick 25
    - pick 19
    - pick 33
    - pick 40
    - insert 19 1 ab
    - pick 41
    - place 25 1,-1 2,-1
    - pick 18
    - place 33 0,-2 0,-1
    - pick 36
    - insert 40 1 ba
    - pick 39
    - place 18 -1,-1 -1,0
    - pick 27
    - place 36 2,2 1,2
    - pick 28
    - insert 39 4 ab
    - pick 3
    - insert 41 5 ab
    - pick 4
    - insert 3 8 ab
    - pick 21
    - insert 4 8 ab
    - pick 34
    - place 27 -2,-1 -2,0
    - pick 13
    - place 28 -2,-2 -1,-2
    - pick 17
    - place 13 2,-2 1,-2
    - discard 17
    - insert 21 1 ab
    - insert 34 9 ba
