format: 1
game: kingdomino
ruleset: {extends: crown-of-thorns, draft: {enabled: false}}
# .   .   F0  .   .
# .   L0  L1  L0  L0
# .   W1  C   F0  L1
# M0  W1  W0  F1  .
start:
  - place 34 2,0 1,0
  - place 25 1,1 0,1
  - place 23 -1,1 -2,1
  - place 7 1,-1 2,-1
  - place 32 0,-1 0,-2
  - place 20 -1,0 -1,-1
deal: [45, 30, 47, 17]
challenge:
  id: the-first-seam
  name: The first seam
  story: A shepherd’s dog came home with gold dust on its nose.
  tip: Mines are rare and rich. Never cover the squares beside one.
  goals:
    - score 42
    - region mine 3
    - hoard mine 4
  solution:
    - place 45 -2,2 -1,2
    - place 30 -1,-2 -2,-2
    - place 47 -2,-1 -2,0
    - place 17 1,-2 2,-2
