format: 1
game: kingdomino
ruleset: crown-of-thorns
options: [middle-kingdom]
# W1  .
# G0  C
start:
  - place 21 -1,-1 -1,0
deal: [25, 20, 41, 37, 46, 44, 6, 11, 34, 2, 27, 18, 42, 9, 47, 22, 28, 39, 15, 29, 17, 43, 40, 13,
  10, 33, 36, 26, 19, 30, 3, 14, 31, 5, 24, 38]
challenge:
  id: the-castle-garden
  name: The castle garden
  story: The gardener wants lawns on every side, and the castle in the midst of them.
  tip: Lay grass inwards and the other half outwards, so that the kingdom grows evenly.
  goals:
    - middle-kingdom
    - around grass 4
    - worth grass 15
  solution:
    - pick 41
    - place 41 -2,1 -1,1
    - pick 6
    - place 6 1,0 2,0
    - pick 18
    - place 18 2,1 1,1
    - pick 42
    - place 42 0,2 0,1
    - pick 28
    - place 28 2,-1 2,-2
    - pick 13
    - place 13 1,2 2,2
    - pick 10
    - place 10 0,-2 0,-1
    - pick 19
    - place 19 -1,-2 -2,-2
    - pick 24
    - place 24 1,-1 1,-2
