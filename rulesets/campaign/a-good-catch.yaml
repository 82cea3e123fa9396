format: 1
game: kingdomino
ruleset: crown-of-thorns
options: [the-court]
court: [fisherman, lake-building, swamp-building-1]
# .   L0+  L1  W0+
# L0+  L0+  F1  G0+
# F1  C   W0+  W1
start:
  - place 24 1,-1 1,0
  - place 21 2,0 2,-1
  - place 9 0,-2 0,-1
  - place 30 1,-2 2,-2
  - place 28 -1,0 -1,-1
deal: [38, 37, 4, 27, 41, 48, 32, 8, 29, 33, 35, 20, 14, 17, 23, 16]
challenge:
  id: a-good-catch
  name: A good catch
  story: The fisherman will join your court if he may live among the fish.
  tip: He scores for the fish on the 8 squares around him, so pay with anything else.
  goals:
    - region lake 8
    - tiles 2
    - the-court 19
  solution:
    - pick 27
    - buy fisherman 0,-2 pay 0,-2 1,0
    - place 27 -1,1 0,1
    - pick 8
    - buy wheat-building 1,0 pay 2,-1 0,1
    - place 8 -1,-3 0,-3
    - pick 20
    - buy merchant -1,-3 pay -1,-3 2,-2
    - place 20 2,-3 1,-3
    - pick 14
    - place 14 -2,-2 -2,-3
    - buy lake-building -2,-3 pay -2,-3 -2,-2
