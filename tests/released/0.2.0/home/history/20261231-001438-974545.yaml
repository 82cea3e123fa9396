format: 1
game: kingdomino
id: 20261231-001438-974545
started: '2026-12-31T00:14:38Z'
finished: '2026-12-31T00:14:45Z'
options: [age-of-giants, the-court]
seats:
- {name: Ann, player: human}
- {name: Bob, player: human}
deal_number: 6
moves:
- pick 21
- pick 31
- pick E
- pick 29
- place E 0,1 1,1
- pick 8
- pass
- place 21 -1,-1 -1,0
- pick 6
- buy farmer -1,0 pay -1,0
- place 29 2,0 1,0
- pick 2
- buy archer 1,0 pay 1,0
- place 31 1,-1 0,-1
- pick A
- pass
- place A 3,0 3,-1
- giant 1,-1
- pick 14
- buy wheat-building 3,-1 pay 3,-1
- place 2 0,1 1,1
- pick 48
- pass
- place 6 0,-2 0,-1
- pick 4
- buy forest-building 0,-1 pay 0,-1
- place 8 1,-1 1,0
- pick 15
- buy swamp-building-2 0,1 pay 1,1
- place 4 0,-3 1,-3
- pick 41
- buy archer 0,-2 pay 0,-2
- place 14 1,2 0,2
- pick 38
- buy captain 3,0 pay 3,0 0,2 1,2
- place 15 2,0 2,1
- pick 40
- buy swordsman 0,-3 pay 0,-3 1,-1 2,1
- place 48 1,3 0,3
- pick 20
- buy axeman 0,2 pay 0,1
- place 20 -1,1 -1,2
- pick 24
- buy wheat-building 0,1 pay 0,-1
- place 38 2,1 3,1
- pick 39
- buy archer 0,-1 pay 2,1
- place 40 3,-1 2,-1
- pick 42
- buy queen 1,-1 pay 1,-3 1,0 2,0
- place 41 2,-2 1,-2
- pick 33
- buy lake-building 1,0 pay 2,-2
- place 24 3,2 2,2
- pick 27
- buy lumberjack 1,2 pay 1,3
- place 33 -1,-2 -1,-3
- pick D
- buy grass-building-1 2,1 pay 2,-1
- place 39 -1,0 -1,-1
- pick B
- buy fisherman 2,1 pay -1,0 -1,2 2,2
- place 42 3,0 3,1
- pick 37
- pass
- place B 3,3 2,3
- giant -1,1
- place D 3,-2 3,-3
- giant 3,-1
- discard 27
- discard 37
ruleset:
  format: 1
  game: kingdomino
  id: grand-court
  name: Grand Court
  summary: ''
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
    bonuses: {bleak-king: 7}
    per_discard: 0
    collectors: 0
    tie_breaks: [largest_region, crowns]
  options:
    offered: [harmony, local-wheat]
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
  age_of_giants:
    dominoes:
      A: F0 W0 giant
      B: F0 W0 giant
      C: L0 W0 giant
      D: M0 G0 giant
      E: S0 G0 giant
      F: L0 G0 giant
      49: W2 F1 footprints
      50: F2 L1 footprints
      51: L2 G1 footprints
      52: G2 S1 footprints
      53: S2 M1 footprints
      54: M2 S1 footprints
    line: 5
    cuts:
      3: [1, 5]
      4: [5]
      5: []
    quests: 1
  the_court:
    face_up: 4
    price: 1
    pile_price: 3
    copies: {king: 0, archer: 3}
  readings:
    corners: kingdom
    crown_lines: sharing
    sends_alone: false
    sends_to_crownless: true
    buys_in_last_round: false
    king_counts_hidden: true
