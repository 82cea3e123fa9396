# The record that Help > Learn to play starts from.
format: 1
game: kingdomino
ruleset:
  id: guided-game
  name: First steps
  summary: Four rounds to learn on.
  extends: crown-of-thorns
  table:
    1: {dominoes: 16}
deal: [3, 14, 24, 41, 4, 13, 32, 45, 5, 19, 28, 36, 17, 25, 33, 48]
deal_number: 1
