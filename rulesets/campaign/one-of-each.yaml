format: 1
game: kingdomino
ruleset: dwindling-choices
# C   G0  G0
# L0  W1  G0
# W1  W0  G0
start:
  - place 11 1,0 2,0
  - place 21 1,1 2,1
  - place 15 1,2 2,2
  - place 20 0,2 0,1
deal: [30, 37, 46, 22, 7, 44, 39, 25, 14, 23, 4, 28, 45, 6, 48, 32, 18, 2, 12, 5, 47, 41, 8, 38, 29,
  31, 19, 13, 35, 42, 24, 34]
challenge:
  id: one-of-each
  name: One of each
  story: "The guild’s rule is strict: one purchase from every stall before you return to any."
  tip: Spend the 1st and 2nd on poor lines, and save the 4th for a rich one.
  goals:
    - score 30
    - crowns 10
    - hoard 5
  solution:
    - pick 22
    - place 22 -1,2 -2,2
    - pick 44
    - place 44 -2,4 -2,3
    - pick 23
    - place 23 0,3 0,4
    - pick 32
    - place 32 -1,0 -2,0
    - pick 2
    - place 2 -1,3 -1,4
    - pick 41
    - place 41 1,3 2,3
    - pick 19
    - place 19 -1,1 -2,1
    - pick 42
    - place 42 1,4 2,4
