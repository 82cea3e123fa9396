format: 1
game: kingdomino
ruleset: crown-of-thorns
options: [age-of-giants]
quests: [lost-corner, corners-wheat]
deal: [17, 32, C, 46, 29, E, 27, 9, 44, 21, 15, 30, 25, 37, 47, 33, 8, 52, 4, 22, 48, 38, 31, 18,
  11, 41, 1, 36, 20, 43, 49, 45, 19, 12, 16, 40, 13, 23, 14, 24, B, 2, 6, 26, 3]
challenge:
  id: the-lost-corner
  name: The lost corner
  story: The king wants to live as far from the giants as the map allows.
  tip: A quest is worth more than most regions. Build away from the castle in only two directions.
  goals:
    - lost-corner
    - corners-wheat 2
    - giants 0
  solution:
    - pick C
    - place C -1,-1 0,-1
    - pick 9
    - place 9 -3,-1 -2,-1
    - pick 25
    - place 25 -1,-2 0,-2
    - pick 33
    - place 33 -3,-2 -2,-2
    - pick 11
    - place 11 -2,0 -1,0
    - pick 20
    - place 20 -4,-2 -4,-1
    - pick 45
    - place 45 -3,-3 -4,-3
    - pick 14
    - place 14 -4,0 -3,0
    - pick 2
    - place 2 -4,-4 -3,-4
