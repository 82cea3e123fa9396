format: 1
game: kingdomino
id: crown-of-thorns
name: Crown of Thorns
summary: The greedier your pick, the fewer choices you get next.
credits: [Kingdomino is by Bruno Cathala., The designer of this solo variant is not known to us.]
card: {art: crown-of-thorns, order: 10}
kingdom: {size: 5, castle: free}
table:
  1: {kings: 1, dominoes: 48, line: 4}
draft:
  next_after: {1: [1, 2, 3, 4], 2: [1, 2, 3], 3: [1, 2], 4: [1]}
