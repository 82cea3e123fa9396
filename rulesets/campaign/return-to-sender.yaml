format: 1
game: kingdomino
ruleset: classic
seats: [You, {name: Sir Bors, player: greedy}]
options: [age-of-giants]
quests: [harmony, middle-kingdom]
# W1  W1  M0  .
# S0  C   F1  L0
# F0  F0  F1  .
# F0  W0  G0  .
start:
  - place 28 1,0 2,0
  - place 23 0,-1 1,-1
  - place 22 -1,-1 -1,0
  - place 29 1,1 1,2
  - place 6 -1,1 0,1
  - place 13 0,2 -1,2
  - place 21 0,1 1,1
  - place 2 0,2 1,2
  - place 24 -1,0 -1,1
  - place 4 -2,-1 -2,0
  - place 25 -1,-1 0,-1
  - place 12 1,-1 1,0
deal: [B, D, 17, 36, 52, 15, 10, F, 39, E, 9, 50, 49, 44, 31]
challenge:
  id: return-to-sender
  name: Return to sender
  story: Sir Bors says that the giants are no trouble. Let him find out.
  tip: "Against a rival, footprints work twice: your crown is freed, and one of his is hidden."
  goals:
    - giants 0
    - lead 10
    - rival-crowns 6
  solution:
    - pick 52
    - pick 36
    - pick B
    - pick D
    - place B -2,0 -2,-1
    - giant 1,1
    - pick 15
    - place D 2,2 2,1
    - giant 0,1
    - pick 39
    - place 36 2,-1 2,0
    - pick E
    - place 52 2,2 2,1
    - send 1,1 2
    - giant 2,0
    - pick F
    - place E 1,-2 2,-2
    - giant -1,0
    - pick 9
    - place F 2,-1 2,-2
    - giant 2,1
    - pick 50
    - place 15 0,-2 1,-2
    - pick 49
    - place 39 -1,-2 0,-2
    - pick 31
    - discard 9
    - place 31 -2,2 -1,2
    - place 49 -1,-2 -2,-2
    - send 2,1 2
    - giant -2,2
    - place 50 -2,1 -2,2
