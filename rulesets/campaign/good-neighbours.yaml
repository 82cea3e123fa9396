format: 1
game: kingdomino
ruleset: {extends: crown-of-thorns, draft: {enabled: false}}
# L0  G1  .
# C   F0  F0
# W0  F1  .
# W0  F1  .
start:
  - place 3 1,0 2,0
  - place 25 1,1 0,1
  - place 26 1,2 0,2
  - place 37 0,-1 1,-1
deal: [5, 42, 9, 39, 44, 18]
challenge:
  id: good-neighbours
  name: Good neighbours
  story: Shepherds and woodcutters both want the land by the castle gate.
  tip: Send two regions off in different directions, with a border that both can use.
  goals:
    - region forest 7
    - worth grass 13
    - rich-regions 2
  solution:
    - place 5 3,0 3,1
    - place 42 2,-2 2,-1
    - place 9 0,-2 1,-2
    - place 39 3,-1 3,-2
    - place 44 4,-1 4,-2
    - place 18 4,1 4,0
