format: 1
game: kingdomino
ruleset: crown-of-thorns
options: [age-of-giants]
quests: [bleak-king, harmony]
# .   C   W0  W0
# F0  F0  F0  F1
# F0  G0  F0  F0
start:
  - place 13 1,0 1,1
  - place 25 2,1 2,0
  - place 18 0,1 0,2
  - place 5 1,2 2,2
  - place 3 -1,1 -1,2
deal: [30, 32, 7, 6, 2, 17, 40, 21, 35, B, 24, 28, 47, 20, A, 34, 43, 44, 29, F, 1, 31, D, 36, 4,
  33, 45, 38, 14, 46]
challenge:
  id: the-bleak-king
  name: The Bleak King
  story: This king hates gold, and is the only one who ever asked for a giant.
  tip: A crown under a giant is no crown. Swamps and mines never please him.
  goals:
    - bleak-king 2
    - few-crowns 2
    - score 24
  solution:
    - pick 6
    - place 6 -1,-1 -1,0
    - pick B
    - place B 0,-1 1,-1
    - giant 2,1
    - pick A
    - place A 0,-2 1,-2
    - pick 29
    - place 29 -1,-2 -2,-2
    - pick D
    - place D -2,0 -2,-1
    - giant -1,-2
    - pick 45
    - place 45 2,-2 2,-1
