format: 1
game: kingdomino
ruleset: crown-of-thorns
# W1  S0  C   .   .
# L0  L0  G1  F0  F1
# W1  W0  F1  F0  G0
start:
  - place 22 -2,0 -1,0
  - place 37 -1,1 0,1
  - place 20 -2,2 -2,1
  - place 24 0,2 -1,2
  - place 4 1,1 1,2
  - place 29 2,1 2,2
deal: [40, 45, 33, 35, 47, 44, 1, 28, 7, 27, 17, 16, 3, 13, 10, 30, 12, 5, 31, 2]
challenge:
  id: the-painters-view
  name: The painter’s view
  story: The court painter has six colours, and hates to waste one.
  tip: Some terrains have few crowns left. Take those when you can; the common ones will wait.
  goals:
    - score 26
    - terrains 5
    - crowns 9
  solution:
    - pick 33
    - place 33 0,4 0,3
    - pick 44
    - place 44 1,0 2,0
    - pick 7
    - place 7 -2,4 -1,4
    - pick 3
    - place 3 1,3 2,3
    - pick 31
    - place 31 -1,3 -2,3
