format: 1
game: kingdomino
ruleset: princess-dorothy
options: [middle-kingdom]
deal: [44, 43, 14, 37, 17, 26, 4, 24, 21, 29, 19, 15, 2, 1, 39, 41, 28, 36, 38, 31, 47, 13, 8, 11]
challenge:
  id: the-clock-strikes-ten
  name: The clock strikes ten
  story: One whole game in her own palace, and a narrow win will not do.
  tip: "Your two kings can share the work: one goes early, one goes rich."
  goals:
    - middle-kingdom
    - crowns 10
    - lead 10
  solution:
    - pick 43
    - pick 44
    - pick 37
    - pick 14
    - insert 14 1 ab
    - pick 24
    - place 37 -1,0 -2,0
    - pick 26
    - place 43 0,-1 0,-2
    - pick 4
    - insert 44 1 ab
    - pick 17
    - place 4 0,1 0,2
    - pick 19
    - insert 17 2 ab
    - pick 21
    - insert 24 2 ab
    - pick 29
    - place 26 1,0 2,0
    - pick 15
    - place 15 -1,-1 -2,-1
    - pick 41
    - place 19 2,1 1,1
    - pick 39
    - insert 21 2 ba
    - pick 1
    - insert 29 4 ab
    - pick 2
    - insert 1 3 ab
    - pick 28
    - insert 2 3 ab
    - pick 31
    - place 39 -2,-2 -1,-2
    - pick 36
    - place 41 -1,1 -2,1
    - pick 38
    - insert 28 6 ab
    - pick 47
    - insert 31 9 ba
    - pick 8
    - place 36 2,-1 2,-2
    - pick 11
    - place 38 1,-1 1,-2
    - pick 13
    - insert 8 9 ab
    - place 11 -2,2 -1,2
    - place 13 2,2 1,2
    - insert 47 1 ba
