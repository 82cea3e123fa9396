format: 1
game: kingdomino
ruleset: crown-of-thorns
# F1  G0  .
# F0  G0  W1
# F0  C   W0
# .   .   W0
start:
  - place 21 1,-1 0,-1
  - place 5 -1,-1 -1,0
  - place 29 -1,-2 0,-2
  - place 1 1,0 1,1
deal: [41, 39, 15, 10, 26, 45, 30, 18, 20, 44, 23, 3, 19, 4, 24, 2, 35, 27, 8, 36, 28, 25, 6, 11]
challenge:
  id: dry-feet
  name: Dry feet
  story: The duchess has new slippers, and will not hear of puddles.
  tip: A greedy pick may leave you nothing but water. Stay near the top of the line.
  goals:
    - few-squares lake 0
    - few-squares swamp 0
    - score 45
  solution:
    - pick 41
    - place 41 1,-2 1,-3
    - pick 18
    - place 18 -1,-3 0,-3
    - pick 3
    - place 3 -3,-3 -2,-3
    - pick 19
    - place 19 0,1 -1,1
    - pick 27
    - place 27 -2,-2 -3,-2
    - pick 25
    - place 25 -2,-1 -3,-1
