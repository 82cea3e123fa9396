format: 1
game: risk-europe
id: risk-europe-my-box
name: Risk Europe solo, my box
summary: The solo game with the borders, taxes and bonus tiles that you have corrected.
extends: risk-europe-solo
map:
  Rome: {tax: 5}
