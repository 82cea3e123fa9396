format: 1
game: kingdomino
ruleset: crown-of-thorns
# C   L0  L0
# W1  L0  .
# W0  L1  .
start:
  - place 20 0,1 1,1
  - place 7 1,0 2,0
  - place 31 1,2 0,2
deal: [29, 23, 17, 36, 41, 26, 22, 30, 8, 34, 33, 37, 24, 28, 42, 47, 45, 48, 5, 9, 39, 6, 32, 16,
  46, 1, 40, 44, 10, 18, 35, 14]
challenge:
  id: the-inland-sea
  name: The inland sea
  story: The admiral has a fine new ship and nowhere to sail it.
  tip: Count the lake squares to come, and keep the line open for the double lakes.
  goals:
    - score 35
    - region lake 12
    - hoard lake 3
  solution:
    - pick 17
    - place 17 4,0 3,0
    - pick 30
    - place 30 1,3 0,3
    - pick 33
    - place 33 2,3 2,4
    - pick 28
    - place 28 3,4 3,3
    - pick 9
    - place 9 2,1 2,2
    - pick 32
    - place 32 3,1 4,1
    - pick 1
    - place 1 0,4 1,4
    - pick 35
    - place 35 4,3 4,4
