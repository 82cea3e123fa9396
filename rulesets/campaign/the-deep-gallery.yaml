format: 1
game: kingdomino
ruleset: crown-of-thorns
# .   L1  .
# W0  W0  W1
# F1  C   M0
# G0  G0  .
start:
  - place 10 -1,1 0,1
  - place 25 -1,0 -1,-1
  - place 31 0,-2 0,-1
  - place 23 1,-1 1,0
deal: [48, 22, 7, 12, 18, 46, 43, 11, 8, 45, 38, 34, 14, 41, 40, 24, 32, 30, 33, 35, 28, 44, 47, 13]
challenge:
  id: the-deep-gallery
  name: The deep gallery
  story: The miners dig in a straight line, or not at all.
  tip: Mines lie at the bottom of a line. Take the 1st when one is due.
  goals:
    - crowns mine 5
    - row mine 3
    - score 30
  solution:
    - pick 48
    - place 48 2,-1 2,0
    - pick 11
    - place 11 -1,2 0,2
    - pick 45
    - place 45 3,0 3,-1
    - pick 14
    - place 14 2,-2 1,-2
    - pick 30
    - discard 30
    - pick 47
    - place 47 1,1 2,1
