format: 1
game: kingdomino
id: 20261231-003713-2e00bf
started: '2026-12-31T00:37:13Z'
seats:
- {name: Mia, player: human, colour: pink}
deal_number: 7
moves:
- place 34 -1,0 -2,0
ruleset:
  format: 1
  game: kingdomino
  id: islands
  name: Islands
  summary: Build two big kingdoms where only taxed regions score.
  credits:
  - Kingdomino is by Bruno Cathala.
  - The designer of this solo variant is not known to us.
  notes: []
  card: {art: islands, order: 30}
  kingdom: {size: 7, castle: centre, count: 2}
  table:
    1: {kings: 1, dominoes: 48, line: 1}
  draft:
    enabled: false
    next_after: {}
    once_per_phase: false
  scoring:
    middle_kingdom: 0
    centre_needs_full_span: true
    harmony: 0
    bonuses: {}
    per_discard: -5
    collectors: 4
    tie_breaks: [largest_region, crowns]
  options:
    offered: []
    middle_kingdom: 10
    harmony: 5
    dynasty: 3
  targets: {Easy: 150, Normal: 160, Hard: 170, Very Hard: 180}
  default_target: Normal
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
