# The map, the base game's figures and the automatons' tables are in data/risk-europe-*.yaml.
# To correct any of their keys, extend this ruleset and give only what differs.
format: 1
game: risk-europe
id: risk-europe-solo
name: Risk Europe solo
summary: Race three automatons to seven crowns, while the program works through their priority lists.
credits:
  - Solo rules (version 3) by Fabian Barock.
  - Risk Europe is published by Hasbro.
notes:
  - >-
    No official rulebook could be had. The sea lines, the bonus tiles, the crown cards and the
    tie-break for victory are unconfirmed; correct any that differ from your box.
card: {art: risk-europe, order: 90}

# A house rule, not part of the variant: extra starting coins for each automaton.
difficulties: {Standard: 0, Hard: 5, Harder: 10, Hardest: 20}
