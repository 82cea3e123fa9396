format: 1
game: kingdomino
ruleset: classic
seats: [You, {name: Sir Bors, player: greedy}]
# M3  W0  F1  F0  W1
# W0  W0  W0  L0  .
# G0  G0  C   L0  .
start:
  - place 1 -1,-1 0,-1
  - place 8 1,-1 1,0
  - place 10 -2,0 -1,0
  - place 48 -2,-1 -2,-2
  - place 27 0,-2 -1,-2
  - place 19 2,-2 1,-2
  - place 38 -1,-1 0,-1
  - place 36 -1,0 -2,0
  - place 12 1,-1 1,0
  - place 33 0,1 1,1
  - place 37 -1,1 -2,1
  - place 16 -1,-2 0,-2
deal: [43, 21, 23, 18, 26, 42, 46, 32, 34, 24, 45, 28]
challenge:
  id: the-gauntlet
  name: The gauntlet
  story: Sir Bors has thrown down his glove, and grabs whatever shines.
  tip: He thinks only of this turn. Think of the next.
  goals:
    - rich-regions 2
    - lead 1
    - score 32
  solution:
    - pick 43
    - pick 21
    - pick 23
    - pick 18
    - place 18 -2,-2 -2,-1
    - pick 42
    - place 21 -1,2 -2,2
    - pick 46
    - place 23 -1,-3 -2,-3
    - pick 26
    - place 43 2,-3 2,-4
    - pick 32
    - place 26 1,-4 1,-3
    - pick 45
    - place 32 2,0 2,-1
    - pick 24
    - place 42 0,2 1,2
    - pick 28
    - place 46 1,-2 2,-2
    - pick 34
    - place 24 0,-4 0,-3
    - place 28 2,1 2,2
    - place 34 2,-1 2,0
    - place 45 -2,-4 -1,-4
