format: 1
game: kingdomino
id: 20261231-001513-b0734e
started: '2026-12-31T00:15:13Z'
options: [age-of-giants, the-court]
seats:
- {name: Ann, player: human}
- {name: Odo, player: level-3}
deal_number: 8
track: draft
moves:
- pick 45
- pick 52
- pick 18
- pick 7
- place 7 1,0 2,0
- pick 14
- pick 54
- buy merchant
- pick 2
- buy forest-building pile
- place 52 -1,1 -1,0
- pick 31
- pick 22
- buy king pile
- place 14 3,1 3,0
- pick D
- buy farmer 3,1 pay 2,0 3,1
- place 31 1,-1 2,-1
- pick 42
- buy captain 3,0 pay 2,-1 3,0
- send 2
- giant -1,0
- pick 53
- buy forest-building pile
- place D 1,1 0,1
- giant 1,-1
- pick 5
- buy lake-building 1,0 pay 1,0 0,1
- pick 41
- buy swordsman pile
- place 42 1,-2 0,-2
- pick 32
- send 2
- giant 0,-2
- pick 35
- buy archer pile
- place 5 -1,-1 0,-1
- pick 28
- buy wheat-building 2,-1 pay 1,-2 -1,-1
- place 32 1,-3 2,-3
- pick 34
- pick F
- buy fisherman pile
- pick 49
- buy wheat-building pile
- pick 23
- buy grass-building-1 pile
- place 28 -1,-2 -1,-3
- pick 8
- buy axeman 0,1 pay -1,-3 2,-3
- place 34 3,-1 3,-2
- pick 36
- send 2
- giant 0,-2
- pick 39
- buy grass-building-2 pile
- discard 8
- pass
- discard 36
- pass
ruleset:
  format: 1
  game: kingdomino
  id: classic
  name: Classic
  summary: The classic draft, with friends or computer rivals.
  credits: [Kingdomino is by Bruno Cathala.]
  notes: []
  card: {art: table-game, title: Classic game, order: 50}
  kingdom: {size: 5, castle: free, count: 1}
  table:
    2: {kings: 2, dominoes: 24, line: 4}
    3: {kings: 1, dominoes: 36, line: 3}
    4: {kings: 1, dominoes: 48, line: 4}
  draft:
    enabled: true
    next_after: {}
    once_per_phase: false
  scoring:
    middle_kingdom: 0
    centre_needs_full_span: true
    harmony: 0
    bonuses: {}
    per_discard: 0
    collectors: 0
    tie_breaks: [largest_region, crowns]
  options:
    offered: [middle-kingdom, harmony, dynasty]
    middle_kingdom: 10
    harmony: 5
    dynasty: 3
  targets: {}
  automa:
    joins: false
    name: Dorothy
    pick: [crowns, one_terrain, earliest]
    place: [points, size_if_no_points, unbroken, topmost]
    bonuses: false
  tiles:
    terrains:
      wheat: {letter: W, colour: '#F9D45C', motif: wheat}
      forest: {letter: F, colour: '#1F6644', motif: forest}
      lake: {letter: L, colour: '#47ABE8', motif: lake}
      grass: {letter: G, colour: '#93CC55', motif: grass}
      swamp: {letter: S, colour: '#93805A', motif: swamp}
      mine: {letter: M, colour: '#3A3548', motif: mine}
    dominoes:
      1: W0 W0
      2: W0 W0
      3: F0 F0
      4: F0 F0
      5: F0 F0
      6: F0 F0
      7: L0 L0
      8: L0 L0
      9: L0 L0
      10: G0 G0
      11: G0 G0
      12: S0 S0
      13: W0 F0
      14: W0 L0
      15: W0 G0
      16: W0 S0
      17: F0 L0
      18: F0 G0
      19: W1 F0
      20: W1 L0
      21: W1 G0
      22: W1 S0
      23: W1 M0
      24: F1 W0
      25: F1 W0
      26: F1 W0
      27: F1 W0
      28: F1 L0
      29: F1 G0
      30: L1 W0
      31: L1 W0
      32: L1 F0
      33: L1 F0
      34: L1 F0
      35: L1 F0
      36: W0 G1
      37: L0 G1
      38: W0 S1
      39: G0 S1
      40: M1 W0
      41: W0 G2
      42: L0 G2
      43: W0 S2
      44: G0 S2
      45: M2 W0
      46: S0 M2
      47: S0 M2
      48: W0 M3
