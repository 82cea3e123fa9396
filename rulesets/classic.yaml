format: 1
game: kingdomino
id: classic
name: Classic
summary: The classic draft, with friends or computer rivals.
credits: [Kingdomino is by Bruno Cathala.]
card: {art: table-game, title: Classic game, order: 50}
kingdom: {size: 5, castle: free}
table:
  2: {kings: 2, dominoes: 24, line: 4}
  3: {kings: 1, dominoes: 36, line: 3}
  4: {kings: 1, dominoes: 48, line: 4}
scoring:
  tie_breaks: [largest_region, crowns]
