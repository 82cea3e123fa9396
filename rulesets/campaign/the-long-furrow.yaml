format: 1
game: kingdomino
ruleset: {extends: crown-of-thorns, draft: {enabled: false}}
# .   .   .   G0
# S1  C   S0  S1
# W0  W1  W0  .
# .   L0  .   .
start:
  - place 20 0,1 0,2
  - place 16 1,1 1,0
  - place 39 2,-1 2,0
  - place 38 -1,1 -1,0
deal: [19, 23, 14, 36, 10]
challenge:
  id: the-long-furrow
  name: The long furrow
  story: The ploughman has bet his hat that he can cross the kingdom without turning.
  tip: Choose the row first, and let nothing but wheat into it.
  goals:
    - score 16
    - row wheat 5
    - hoard wheat 3
  solution:
    - place 19 -2,1 -2,0
    - place 23 2,1 2,2
    - place 14 -1,2 -2,2
    - place 36 -1,3 0,3
    - place 10 1,3 2,3
