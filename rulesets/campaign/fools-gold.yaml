format: 1
game: kingdomino
ruleset: crown-of-thorns
# .   L0  G1  G0
# F0  C   G0  G0
# W1  W0  W0  .
# .   L1  .   .
start:
  - place 30 0,2 0,1
  - place 15 1,1 1,0
  - place 10 2,-1 2,0
  - place 37 0,-1 1,-1
  - place 19 -1,1 -1,0
deal: [1, 26, 11, 39, 35, 48, 45, 32, 8, 40, 20, 38, 21, 22, 2, 6, 25, 14, 43, 27, 28, 23, 33, 31]
challenge:
  id: fools-gold
  name: Fool’s gold
  story: Your neighbours have all gone digging. Somebody must sell them bread.
  tip: A lone mine scores little. One more square of a crowned field may score more.
  goals:
    - few-squares mine 0
    - worth wheat 24
    - regions 7
  solution:
    - pick 1
    - place 1 -2,0 -2,1
    - pick 32
    - place 32 0,3 -1,3
    - pick 20
    - place 20 1,2 1,3
    - pick 21
    - place 21 2,2 2,1
    - pick 25
    - place 25 -1,-1 -2,-1
    - pick 31
    - place 31 -1,2 -2,2
