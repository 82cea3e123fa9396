format: 1
game: kingdomino
ruleset: {extends: crown-of-thorns, draft: {enabled: false}}
# .   F0  F0  .
# F0  G0  F1  .
# F0  C   F0  F0
# L0  L0  L1  W1
start:
  - place 33 1,1 1,0
  - place 29 1,-1 0,-1
  - place 19 2,1 2,0
  - place 3 0,-2 1,-2
  - place 8 -1,1 0,1
  - place 6 -1,-1 -1,0
deal: [18, 35, 13, 32]
challenge:
  id: two-woods
  name: Two woods
  story: The deer of one wood have never met the deer of the other.
  tip: One empty square touches both woods. Keep it for a forest.
  goals:
    - score 20
    - regions forest 1
    - worth forest 9
  solution:
    - place 18 -1,-2 -2,-2
    - place 35 -2,1 -2,0
    - place 13 2,-2 2,-1
    - place 32 -2,-3 -1,-3
