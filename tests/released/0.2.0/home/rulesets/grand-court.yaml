format: 1
game: kingdomino
id: grand-court
name: Grand Court
extends: classic
options: {offered: [harmony, local-wheat]}
scoring: {bonuses: {bleak-king: 7}}
age_of_giants:
  quests: 1
  line: 5
  cuts: {3: [1, 5], 4: [5], 5: []}
the_court: {face_up: 4, price: 1, pile_price: 3, copies: {king: 0, archer: 3}}
readings:
  buys_in_last_round: false
  corners: kingdom
  crown_lines: sharing
  king_counts_hidden: true
  sends_alone: false
  sends_to_crownless: true
