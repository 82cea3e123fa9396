format: 1
game: kingdomino
id: mighty-duel
name: Mighty Duel
summary: Two players, all 48 dominoes, and kingdoms of 7×7.
extends: classic
card: {order: 52}
kingdom: {size: 7}
table:
  2: {kings: 2, dominoes: 48, line: 4}
  3: null
  4: null
