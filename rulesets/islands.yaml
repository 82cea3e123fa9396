format: 1
game: kingdomino
id: islands
name: Islands
summary: Build two big kingdoms where only taxed regions score.
credits: [Kingdomino is by Bruno Cathala., The designer of this solo variant is not known to us.]
card: {art: islands, order: 30}
kingdom: {size: 7, castle: centre, count: 2}
table:
  1: {kings: 1, dominoes: 48, line: 1}
draft:
  enabled: false
scoring:
  collectors: 4
  per_discard: -5
options:
  offered: []
targets: {Easy: 150, Normal: 160, Hard: 170, Very Hard: 180}
default_target: Normal
