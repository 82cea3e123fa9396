# The base game of Risk Europe in figures. No official rulebook could be had: the crown cards, the
# tie-break for victory and the extra round before elimination each rest on one source.
units:
  footmen: {cost: 1, supply: 35}
  archers: {cost: 2, supply: 12}
  cavalry: {cost: 3, supply: 12}
  siege: {cost: 10, supply: 4}
castles: {cost: 12, supply: 8}
crown_cards: {cost: 10, supply: 8}

setup:
  coins: 5
  footmen: 5                  # for each of a camp's two capitals and its neighbour

cards:
  tax: {name: Tax / Spend, copies: 2, orders: [tax, spend]}
  king-me: {name: Tax / Spend with King Me, copies: 1, orders: [tax, spend], bonus: king-me}
  split: {name: Split Expand / Maneuver, copies: 2, orders: [split, maneuver]}
  fortify: {name: Expand / Maneuver with Fortify, copies: 2, orders: [expand, maneuver], bonus: fortify}
  siege: {name: Expand / Maneuver with Siege Assault, copies: 1, orders: [expand, maneuver], bonus: assault}

fortify:
  city: 3
  castle: 4
  disputed: true              # our reading: a defender may fortify a territory under attack

assault: {dice: 2, hit: 3}    # for each siege weapon

battle:
  ranks:                      # each unit rolls this many dice; the general attack follows
    - {unit: siege, dice: 2, hit: 3}
    - {unit: archers, dice: 1, hit: 5}
    - {unit: cavalry, dice: 1, hit: 3}
  attacker_dice: 3
  defender_dice: 2

victory:
  crowns: 7
  ties: [territories, coins]
  reprieve: true              # a crown card keeps a camp with no city in for one more round
  last_round: 200             # our own safeguard for a changed ruleset that stalls: the leader wins
