format: 1
game: kingdomino
ruleset: crown-of-thorns
options: [age-of-giants]
quests: [crown-lines, harmony]
# W0  M2  .
# W1  L0  S1
# .   C   G0
# .   .   G0
# .   .   G0
start:
  - place 39 1,0 1,-1
  - place 20 -1,-1 0,-1
  - place 45 0,-2 -1,-2
  - place 10 1,1 1,2
deal: [43, 42, 13, 22, 36, 8, 26, 27, 37, 34, 4, 29, 33, 25, 6, 44, 41, 47, 7, 48, 49, 46, 21, 51,
  1, 11, E, 24, 53, 17, A, 31, 15, F, 16]
challenge:
  id: the-grand-parade
  name: The grand parade
  story: Her Majesty wants crowns in straight lines, and no giant in the way.
  tip: Three crowned squares make a line across, down or aslant. A hidden crown breaks it.
  goals:
    - crown-lines 3
    - giants 1
    - score 90
  solution:
    - pick 42
    - place 42 2,1 2,0
    - pick 26
    - place 26 -2,0 -1,0
    - pick 4
    - place 4 -2,1 -2,2
    - pick 41
    - place 41 -1,1 0,1
    - pick 49
    - place 49 -2,-2 -2,-1
    - pick 11
    - place 11 2,-2 2,-1
    - pick F
    - place F -1,2 0,2
    - giant 0,-2
