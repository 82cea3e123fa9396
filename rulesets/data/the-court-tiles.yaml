# The box of The Court.
resources:  # by the terrain whose crownless squares bring one
  wheat: {id: wheat, name: wheat}
  forest: {id: wood, name: wood}
  lake: {id: fish, name: fish}
  grass: {id: sheep, name: sheep}
tiles:
  # A building adds crowns to a square of its terrain. The names are ours, but for the mill.
  wheat-building: {name: Mill, copies: 3, terrain: wheat, crowns: 1}
  forest-building: {name: Lodge, copies: 3, terrain: forest, crowns: 1}
  lake-building: {name: Boathouse, copies: 3, terrain: lake, crowns: 1}
  grass-building-1: {name: Sheepfold, terrain: grass, crowns: 1}
  grass-building-2: {name: Manor, terrain: grass, crowns: 2}
  swamp-building-1: {name: Stilt house, terrain: swamp, crowns: 1}
  swamp-building-2: {name: Watchtower, terrain: swamp, crowns: 2}
  # A character scores its `points`, and `each` more for all that it `counts` on the 8 squares around.
  farmer: {name: Farmer, points: 3, counts: token, resource: wheat, each: 3}
  lumberjack: {name: Lumberjack, points: 3, counts: token, resource: wood, each: 3}
  fisherman: {name: Fisherman, points: 3, counts: token, resource: fish, each: 3}
  shepherdess: {name: Shepherdess, points: 3, counts: token, resource: sheep, each: 3}
  merchant: {name: Merchant, points: 2, counts: token, each: 2}
  king: {name: King, counts: crown, each: 1}
  queen: {name: Queen, points: 2, counts: character, each: 2}
  captain: {name: Captain, points: 1, counts: warrior, each: 3}
  archer: {name: Archer, copies: 2, points: 4, warrior: true}
  axeman: {name: Axeman, points: 3, warrior: true}
  swordsman: {name: Swordsman, points: 3, warrior: true}
