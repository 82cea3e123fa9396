format: 1
game: kingdomino
ruleset: crown-of-thorns
options: [age-of-giants]
quests: [local-forest, harmony]
# .   L0  G2
# .   C   G0
# F0  F0  S1
start:
  - place 42 0,-1 1,-1
  - place 39 1,0 1,1
  - place 5 -1,1 0,1
deal: [9, 26, 33, 6, A, 13, 44, 24, C, 15, 34, 27, 48, 20, 46, 28, E, 3, F, 36, 14, 7, 11, 4, 35]
challenge:
  id: a-heavy-guest
  name: A heavy guest
  story: A giant has come to stay, and wants a crown to sit on.
  tip: A lettered domino brings a giant, who hides one crown. Give him one in a tiny region.
  goals:
    - local-forest 4
    - first-picks 2
    - worth 14
  solution:
    - pick 6
    - place 6 -1,-1 -1,0
    - pick 24
    - place 24 -1,-2 -1,-3
    - pick 27
    - place 27 -2,-2 -3,-2
    - pick E
    - place E 1,-3 1,-2
    - giant 1,1
    - pick 4
    - place 4 -3,-3 -2,-3
