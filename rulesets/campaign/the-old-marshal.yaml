format: 1
game: kingdomino
ruleset: classic
seats: [You, {name: The Marshal, player: strong}]
deal: [48, 38, 1, 14, 42, 46, 39, 20, 26, 6, 22, 41, 17, 2, 13, 37, 15, 3, 18, 33, 43, 7, 27, 10]
challenge:
  id: the-old-marshal
  name: The old marshal
  story: He has never lost a duel, and never wasted a square.
  tip: Half of the box stays shut in a duel. Count what is really to come.
  goals:
    - harmony
    - terrains 5
    - lead 1
  solution:
    - pick 48
    - pick 1
    - pick 38
    - pick 14
    - place 1 -1,-1 0,-1
    - pick 46
    - place 14 0,-2 0,-3
    - pick 20
    - place 38 -2,0 -1,0
    - pick 42
    - place 48 -3,0 -4,0
    - pick 39
    - place 20 1,-2 1,-3
    - pick 22
    - place 39 -1,-2 -1,-1
    - pick 41
    - place 42 -1,-4 -1,-3
    - pick 26
    - place 46 -1,0 -1,1
    - pick 6
    - place 6 1,-1 1,0
    - pick 2
    - place 22 -2,-1 -2,0
    - pick 37
    - place 26 -4,-1 -3,-1
    - pick 13
    - place 41 0,-4 0,-3
    - pick 17
    - place 2 -3,-1 -3,0
    - pick 3
    - place 13 -3,-2 -4,-2
    - pick 33
    - place 17 -4,-3 -4,-4
    - pick 15
    - place 37 0,1 1,1
    - pick 18
    - discard 3
    - pick 27
    - place 15 -2,-1 -2,-2
    - pick 43
    - discard 18
    - pick 10
    - place 33 -3,-4 -3,-3
    - pick 7
    - place 7 -2,-4 -2,-3
    - discard 10
    - place 27 -3,-2 -2,-2
    - place 43 0,-2 0,-1
