# Le Havre for two players: supply tiles, ships, round cards and the set-up of each length of game.
supply_tiles:
  1: {goods: [wood, cattle]}
  2: {goods: [wood, clay]}
  3: {goods: [wood, franc]}
  4: {goods: [fish, clay]}
  5: {goods: [wood, fish], interest: true}
  6: {goods: [fish, grain]}
  7: {goods: [iron, franc]}
loans: {interest: 1, penalty: 7}
ships:  # one with no price is not for sale
  wooden: {name: wooden ship, cost: 5 wood and 3 energy, price: 14, food: 4}
  iron: {name: iron ship, cost: 4 iron and 3 energy, price: 20, food: 5, needs_brick: true}
  steel: {name: steel ship, cost: 2 steel and 3 energy, price: 30, food: 7, needs_brick: true}
  liner: {name: luxury liner, cost: 3 steel and 3 energy, food: 0, needs_brick: true}
round_cards:  # by the card's number; `ship` and `value` are on its back
  1: {food: 3, ship: wooden, value: 2}
  2: {food: 4, town_builds: standard, ship: wooden, value: 2}
  4: {food: 5, town_builds: special, ship: wooden, value: 4}
  5: {food: 7, ship: wooden, value: 4}
  7: {food: 9, town_builds: standard, ship: wooden, value: 6}
  8: {food: 11, town_builds: special, ship: iron, value: 4}
  10: {food: 13, ship: iron, value: 6}
  11: {food: 15, town_builds: standard, ship: iron, value: 8}
  13: {food: 16, town_builds: special, ship: iron, value: 10}
  14: {food: 17, ship: steel, value: 16}
  16: {food: 18, town_builds: standard, ship: steel, value: 20}
  17: {food: 19, town_builds: special, ship: steel, value: 24}
  19: {food: 20, ship: liner, value: 34}
  20: {food: 20, harvest: false, ship: liner, value: 30}
full_game:
  rounds: [1, 2, 4, 5, 7, 8, 10, 11, 13, 14, 16, 17, 19, 20]
  offers: {franc: 2, fish: 2, wood: 2, clay: 1}
  goods: {franc: 5, coal: 1}
  town: [building-firm-1, building-firm-2, construction-firm]
  proposals: [1, 3, 5, 7, 8, 9, 10, 12, 14, 16, 18, 20, 22, 23, 25, 28, 29, 30]
  specials: 6
short_game:
  rounds: [2, 5, 7, 10, 11, 14, 16, 20]
  offers: {franc: 3, fish: 3, wood: 3, clay: 2, iron: 1, grain: 1, cattle: 1}
  goods: {franc: 5, fish: 2, wood: 2, clay: 2, iron: 2, cattle: 1, coal: 2, hides: 2}
  fleet: [{ship: wooden, value: 2}]
  town: [building-firm-1, building-firm-2, construction-firm, marketplace]
  proposals: [3, 5, 7, 8, 9, 10, 12, 14, 16, 18, 20, 22, 23, 25, 29]
