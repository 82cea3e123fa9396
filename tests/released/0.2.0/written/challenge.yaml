format: 1
game: kingdomino
ruleset: {extends: crown-of-thorns, draft: {enabled: false}}
start:
  - place 7 1,0 2,0
  - place 30 0,1 -1,1
deal: [8, 24]
challenge:
  id: the-duck-pond
  name: The duck pond
  story: The ducks have outgrown their puddle.
  tip: One domino can join both lakes.
  goals:
    - score 6
    - region lake 5
    - harmony
  solution:
    - place 8 1,1 2,1
    - place 24 -1,-1 -1,0
