format: 1
game: kingdomino
ruleset: crown-of-thorns
# F0  L1  G0  G0
# L0  L0  G1  G0
# W0  L0  C   S1
# .   L0  F0  .
# .   .   F0  .
start:
  - place 37 -1,-1 0,-1
  - place 11 0,-2 1,-2
  - place 35 -1,-2 -2,-2
  - place 14 -2,0 -2,-1
  - place 39 1,-1 1,0
  - place 8 -1,0 -1,1
  - place 5 0,1 0,2
deal: [40, 42, 31, 29, 45, 12, 2, 36, 21, 26, 48, 9, 20, 23, 15, 38]
challenge:
  id: a-penny-saved
  name: A penny saved
  story: At Thorn Market, whoever buys cheaply today is served first tomorrow.
  tip: Only the 1st opens the whole of the next line. Take it just before the line you want.
  goals:
    - first-picks 2
    - fourth-picks 2
    - score 17
  solution:
    - pick 42
    - place 42 2,-2 2,-1
    - pick 2
    - place 2 -2,1 -2,2
    - pick 9
    - discard 9
    - pick 38
    - place 38 2,1 1,1
