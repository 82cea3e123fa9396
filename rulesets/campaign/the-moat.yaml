format: 1
game: kingdomino
ruleset: {extends: crown-of-thorns, draft: {enabled: false}}
# L0  L0
# C   .
start:
  - place 9 0,-1 1,-1
deal: [25, 14, 20, 17, 8, 4, 31]
challenge:
  id: the-moat
  name: The moat
  story: The queen sleeps badly, and wants water under every window.
  tip: Count the lake squares to come. Any terrain may touch the castle, but should it?
  goals:
    - score 8
    - around lake 5
    - regions 5
  solution:
    - place 25 -2,0 -1,0
    - place 14 2,0 1,0
    - place 20 2,1 1,1
    - place 17 -2,-1 -1,-1
    - place 8 -1,1 0,1
    - place 4 -2,-2 -1,-2
    - place 31 1,2 2,2
