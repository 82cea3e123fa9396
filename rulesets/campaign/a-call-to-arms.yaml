format: 1
game: kingdomino
ruleset: crown-of-thorns
options: [the-court]
court: [captain, archer, axeman, swordsman, archer]
# F1  G0+  S2  .
# W0+  W0+  S1  F0+
# W0+  W0+  C   F0+
start:
  - place 38 -1,-1 0,-1
  - place 44 -1,-2 0,-2
  - place 24 -2,-2 -2,-1
  - place 2 -2,0 -1,0
  - place 4 1,-1 1,0
deal: [18, 33, 16, 42, 22, 21, 3, 12, 7, 30, 48, 36, 8, 28, 25, 39, 11, 45, 23, 31, 43, 5, 10, 27]
challenge:
  id: a-call-to-arms
  name: A call to arms
  story: The captain has a fine moustache and, so far, no soldiers.
  tip: Leave crownless squares around the captain for his warriors.
  goals:
    - tiles 5
    - the-court 25
    - harmony
  solution:
    - pick 16
    - buy archer 1,0 pay -1,0 1,0
    - place 16 2,-2 1,-2
    - pick 3
    - buy captain 1,-1 pay 1,-1 -2,0
    - place 3 -2,-3 -1,-3
    - pick 30
    - buy archer 1,-2 pay -1,-3 -1,-1
    - place 30 2,-4 2,-3
    - pick 25
    - buy swordsman 2,-2 pay -1,-2 2,-2
    - place 25 -1,-4 -2,-4
    - pick 23
    - buy merchant -1,-3 pay -2,-3 -2,-1
    - place 23 1,-3 1,-4
    - pick 27
    - place 27 0,-4 0,-3
