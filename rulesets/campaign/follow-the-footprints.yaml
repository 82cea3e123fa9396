format: 1
game: kingdomino
ruleset: crown-of-thorns
options: [age-of-giants]
quests: [harmony, middle-kingdom]
# .   W0  S0  L0
# W1  W1  C   G2
# G0  F0  F1  W0
start:
  - place 16 -1,-1 0,-1
  - place 19 -1,0 -1,1
  - place 42 1,-1 1,0
  - place 21 -2,0 -2,1
  - place 27 0,1 1,1
deal: [20, C, 31, A, 47, D, 50, 18, 35, 52, 51, 9, 4, 38, 26, 6, F, 11, B, 7, 54, 1, 29, 46, 28]
challenge:
  id: follow-the-footprints
  name: Follow the footprints
  story: Giants cannot resist a trail. Lay one that leads out of the realm.
  tip: Footprints send a giant away, so take them after the giant has come.
  goals:
    - first-picks 2
    - giants 0
    - score 36
  solution:
    - pick A
    - place A 2,2 2,1
    - giant 1,0
    - pick 50
    - place 50 -1,2 -2,2
    - send 1,0
    - pick 4
    - place 4 0,2 1,2
    - pick 11
    - place 11 2,-1 2,0
    - pick 1
    - place 1 -2,-2 -1,-2
