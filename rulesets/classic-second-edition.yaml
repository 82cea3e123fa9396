format: 1
game: kingdomino
id: classic-second-edition
name: Classic, second edition
summary: Three players choose from lines of four, and crowns break no tie.
extends: classic
card: {order: 51}
table:
  3: {kings: 1, dominoes: 48, line: 4}
scoring:
  tie_breaks: [largest_region]
