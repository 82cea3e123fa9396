format: 1
game: kingdomino
ruleset: {extends: crown-of-thorns, draft: {enabled: false}}
# .   F0  F0  W0
# .   F0  C   .
# F0  W1  L1  L0
# F0  F0  F0  L0
start:
  - place 34 0,1 0,2
  - place 19 -1,1 -1,2
  - place 5 -1,-1 -1,0
  - place 13 1,-1 0,-1
  - place 8 1,1 1,2
  - place 6 -2,1 -2,2
deal: [20, 28, 32, 21]
challenge:
  id: two-woods
  name: Two woods
  story: The deer of one wood have never met the deer of the other.
  tip: One empty square touches both woods. Keep it for a forest.
  goals:
    - score 17
    - regions forest 1
    - worth forest 8
  solution:
    - place 20 1,0 2,0
    - place 28 -2,0 -2,-1
    - place 32 -2,-2 -1,-2
    - place 21 1,-2 0,-2
