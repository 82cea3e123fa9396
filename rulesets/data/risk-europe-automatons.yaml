# The automatons of Fabian Barock's solo rules, version 3.
automatons:
  extra_coins: 0              # a house rule: more starting coins make them harder to beat

  # Footmen in the capital; the rest go next door, to the first choice with a free territory.
  # A choice of several territories is settled by a die.
  placement:
    Madrid: {footmen: 3, next_door: [[Valencia]]}
    Paris: {footmen: 3, next_door: [[Lorraine], [Normandy], [Navarre]]}
    London: {footmen: 3, next_door: [[Lorraine], [Normandy], [Wales]]}
    Stockholm: {footmen: 3, next_door: [[Denmark], [Finland]]}
    Kiev: {footmen: 2, next_door: [[Smolensk]]}
    Rome: {footmen: 3, next_door: [[Lombardy]]}
    Berlin: {footmen: 3, next_door: [[Lorraine], [Denmark], [Bohemia, Franconia]]}
    Constantinople: {footmen: 3, next_door: [[Bulgaria]]}

  leaves_behind: [footmen, archers, siege, cavalry]
  recruits_first: [cavalry, archers, footmen]

  # From this many units arriving, it attacks this many more defenders than that.
  attacks: {1: 0, 6: 3, 11: 4, 16: 5, 21: any}

  # What it buys with this many coins. With fewer than the first row needs, it taxes.
  purchases:
    5: {footmen: 2, cavalry: 1}
    6: {footmen: 1, archers: 1, cavalry: 1}
    7: {footmen: 2, archers: 1, cavalry: 1}
    8: {footmen: 2, cavalry: 2}
    9: {footmen: 2, archers: 2, cavalry: 1}
    10: {siege: 1}
    11: {footmen: 1, siege: 1}
    12: {castles: 1}
    13: {cavalry: 1, siege: 1}
    14: {footmen: 2, castles: 1}
    15: {footmen: 2, cavalry: 1, siege: 1}
    16: {footmen: 2, archers: 1, castles: 1}
    17: {footmen: 2, archers: 1, cavalry: 1, siege: 1}
    18: {footmen: 2, cavalry: 1, castles: 1}
    19: {footmen: 2, archers: 2, cavalry: 1, siege: 1}
    20: {footmen: 3, archers: 1, cavalry: 1, castles: 1}
  with_crown_card: {footmen: 2}   # a crown card and these replace a castle when none is left
  footmen_per_archer: 2           # the swap when it is short of figures

  # Each list is read from the left until one choice is left; a die settles the rest.
  priorities:
    tax: [most_coins, tax_bonus]
    castle: [highest_tax, fewest_units]
    recruits: [highest_tax, fewest_units]
    siege_weapon: [nearest, highest_tax, fewest_enemies]
    split: [highest_tax, fewest_enemies, largest_army]
    expand: [highest_tax, fewest_enemies, largest_army]
    approach: [highest_tax, largest_army]
    relieve: [highest_tax, largest_army, most_enemies]
    reinforce: [highest_tax, fewest_units, fewest_enemies, largest_army]
    fortify: [fewest_units, highest_tax, capital]
    assault: [most_enemies, strongest_camp, largest_army]

  # Our readings, where the variant is silent.
  readings:
    keeps_change: true            # the 18-coin row costs 17; false: the odd coin buys a footman
    buys_on: true                 # above 20 coins: the 20 row, then the row for the rest
    loses_first: [footmen, archers, cavalry, siege]
    rerolls: below-average        # or never
    leaves_when_crossing: 1       # in an empty territory, on a two-step move
    castle_discount: true         # Berlin
    free_maneuver: false          # Berlin
    supply_line: false            # Kiev
    fallback_neighbour: random    # at set-up, with no listed neighbour free; or first
    spare_castle: unbought        # when all its cities have castles; or outside-cities
    reshuffles: round-start       # the variant's own rule; or when-empty, even in mid-round
    empty_row: lower-row          # when nothing in its row can be had; or tax, or pass
    idle_armies: advance          # when its lists give it no move; or stay
