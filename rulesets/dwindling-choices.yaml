format: 1
game: kingdomino
id: dwindling-choices
name: Dwindling Choices
summary: Take each of the four positions once in every four picks.
credits: [Kingdomino is by Bruno Cathala., The designer of this solo variant is not known to us.]
card: {art: dwindling-choices, order: 20}
kingdom: {size: 5, castle: free}
table:
  1: {kings: 1, dominoes: 48, line: 4}
draft:
  once_per_phase: true
