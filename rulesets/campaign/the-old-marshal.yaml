format: 1
game: kingdomino
ruleset: classic
seats: [You, {name: The Marshal, player: strong}]
deal: [12, 27, 40, 8, 11, 20, 44, 19, 18, 13, 33, 29, 32, 2, 41, 22, 17, 26, 16, 9, 34, 47, 30, 38]
challenge:
  id: the-old-marshal
  name: The old marshal
  story: He has never lost a duel, and never wasted a square.
  tip: Half of the box stays shut in a duel. Count what is really to come.
  goals:
    - harmony
    - terrains 5
    - lead 4
  solution:
    - pick 27
    - pick 40
    - pick 8
    - pick 12
    - place 8 -2,0 -1,0
    - pick 44
    - place 12 -2,0 -1,0
    - pick 19
    - place 27 0,-2 0,-1
    - pick 20
    - place 40 0,-1 0,-2
    - pick 11
    - place 11 1,0 2,0
    - pick 33
    - place 19 0,-3 0,-4
    - pick 29
    - place 20 -1,-1 -2,-1
    - pick 13
    - place 44 1,0 2,0
    - pick 18
    - place 13 -1,-2 -1,-3
    - pick 41
    - place 18 0,-3 0,-4
    - pick 22
    - place 29 1,-4 2,-4
    - pick 32
    - place 33 -2,-4 -1,-4
    - pick 2
    - place 2 1,-2 2,-2
    - pick 26
    - place 22 1,-1 2,-1
    - pick 9
    - place 32 -2,-3 -1,-3
    - pick 17
    - place 41 1,-3 1,-4
    - pick 16
    - place 9 -2,-3 -2,-2
    - pick 47
    - place 16 1,-2 2,-2
    - pick 34
    - place 17 -1,-2 -2,-2
    - pick 30
    - place 26 1,-3 2,-3
    - pick 38
    - place 30 -2,-1 -1,-1
    - place 34 -2,-4 -1,-4
    - place 38 2,-1 1,-1
    - place 47 2,-3 2,-4
