# The quests of Age of Giants. Each `kind` is a file or a row in rules/bonus.
quests:
  local-wheat: {name: Local Business (wheat), kind: around-castle, terrains: [wheat], points: 5}
  local-forest: {name: Local Business (forest), kind: around-castle, terrains: [forest], points: 5}
  local-lake: {name: Local Business (lake), kind: around-castle, terrains: [lake], points: 5}
  local-grass: {name: Local Business (grass), kind: around-castle, terrains: [grass], points: 5}
  local-swamp: {name: Local Business (swamp), kind: around-castle, terrains: [swamp], points: 5}
  local-mine: {name: Local Business (mine), kind: around-castle, terrains: [mine], points: 5}
  corners-wheat: {name: Four Corners (wheat), kind: corners, terrains: [wheat], points: 5}
  corners-forest: {name: Four Corners (forest), kind: corners, terrains: [forest], points: 5}
  corners-lake: {name: Four Corners (lake), kind: corners, terrains: [lake], points: 5}
  corners-grass: {name: Four Corners (grass), kind: corners, terrains: [grass], points: 5}
  corners-swamp: {name: Four Corners (swamp), kind: corners, terrains: [swamp], points: 5}
  corners-mine: {name: Four Corners (mine), kind: corners, terrains: [mine], points: 5}
  harmony: {name: Harmony, kind: harmony, points: 5}
  middle-kingdom: {name: Middle Kingdom, kind: middle-kingdom, points: 10}
  lost-corner: {name: Lost Corner, kind: castle-in-corner, points: 20}
  crown-lines: {name: La Folie des Grandeurs, kind: crown-lines, size: 3, points: 10}
  bleak-king: {name: Bleak King, kind: crownless-regions, terrains: [wheat, forest, lake, grass], size: 5, points: 10}
