format: 1
game: kingdomino
id: 20261231-001414-751ff9
started: '2026-12-31T00:14:14Z'
finished: '2026-12-31T00:14:32Z'
options: [age-of-giants, the-court]
seats:
- {name: Ann, player: human}
- {name: Bob, player: human}
- {name: Cy, player: human}
- {name: Di, player: human}
- {name: Zoë, player: human}
deal_number: 3
moves:
- pick 2
- pick 29
- pick 32
- pick 46
- pick 35
- place 2 0,1 0,2
- pick 21
- place 29 -2,0 -1,0
- pick 19
- place 32 0,1 1,1
- pick 5
- place 35 0,1 -1,1
- pick 31
- place 46 1,0 2,0
- pick 52
- place 5 1,2 2,2
- pick 45
- place 19 -4,0 -3,0
- pick 44
- pass
- place 21 -2,0 -1,0
- pick F
- buy king -1,0 pay -1,0 0,1
- place 31 1,0 1,-1
- pick 34
- buy farmer -1,1 pay 1,-1 -1,1
- place 52 -1,0 -1,1
- pick 3
- place F 0,-1 -1,-1
- giant -2,0
- pick C
- buy grass-building-2 -1,-1 pay -1,-1 0,-1
- place 3 0,-2 0,-1
- pick 1
- place 34 2,0 3,0
- pick B
- place 44 -1,-1 -2,-1
- pick 11
- pass
- place 45 0,-1 1,-1
- pick 10
- pass
- place B -1,0 -1,-1
- giant 0,1
- pick 37
- buy archer -1,-1 pay -1,-1 3,0
- place C -1,3 0,3
- giant -1,-1
- pick 30
- place 1 0,1 0,2
- pick 51
- buy forest-building 0,-1 pay 0,-1 0,2
- place 10 -2,0 -1,0
- pick 41
- place 11 -2,1 -1,1
- pick 23
- place 23 -4,1 -4,2
- pick 33
- buy fisherman -4,2 pay -1,-1 -3,0
- place 30 -2,1 -1,1
- pick 43
- buy merchant -1,3 pay 0,2 -1,3
- place 37 0,2 1,2
- pick 15
- place 41 -1,-1 -2,-1
- pick 24
- place 51 -2,-1 -2,0
- pick 26
- pass
- place 15 0,-1 0,-2
- pick 47
- buy swordsman -1,0 pay 0,-2 0,-1 -1,0 0,2
- place 24 2,1 2,0
- pick 20
- buy lumberjack 1,1 pay 1,-1 1,1
- place 26 2,2 1,2
- pick 12
- buy swamp-building-2 1,0 pay 0,-2 1,2
- place 33 0,1 0,2
- pick 17
- place 43 -3,0 -3,-1
- pick 16
- place 12 1,-2 1,-1
- pick 13
- place 16 1,2 1,3
- pick 6
- place 17 0,-2 0,-1
- pick 49
- buy grass-building-1 -1,-1 pay 0,-1 0,2
- place 20 2,-1 2,-2
- pick 27
- buy archer 1,-1 pay 2,-2 -1,-1 -2,0 1,2
- discard 47
- pick 40
- place 6 1,0 1,1
- pick 7
- buy queen 1,1 pay 1,1 0,3
- place 13 -1,-2 -1,-1
- pick A
- place 27 0,2 -1,2
- pick 54
- buy lake-building 2,-2 pay -1,0 2,0
- place 40 2,-2 1,-2
- pick 39
- place 49 -4,-1 -4,-2
- pick 8
- buy lake-building 0,-1 pay 0,-2 -2,1
- place A 2,1 1,1
- giant 0,-1
- pick E
- buy forest-building 0,-2 pay -1,-1 0,1
- place 7 -3,1 -3,2
- pick 4
- buy forest-building 1,0 pay 1,0 1,2
- discard 8
- pick 22
- place 39 1,1 2,1
- pick 9
- buy shepherdess 0,-1 pay 1,-2 1,1
- place 54 0,-2 -1,-2
- pick 38
- place E -1,2 -2,2
- giant 0,-2
- pick 25
- buy wheat-building 0,1 pay 1,1 2,1
- discard 4
- pick D
- buy wheat-building 0,1 pay -3,1 -1,1
- place 9 2,-1 3,-1
- pick 50
- place 22 -1,-2 -2,-2
- pick 53
- place 38 -1,1 -2,1
- pick 28
- buy wheat-building -1,-1 pay -1,2 2,2
- discard D
- pick 36
- buy captain -3,1 pay -3,0 -3,2
- discard 25
- pick 48
- buy axeman -1,-2 pay -1,-2 -2,2
- discard 28
- pick 42
- place 50 3,1 3,2
- send 0,1 1
- giant -3,-1
- pick 18
- place 53 -3,-1 -3,-2
- pick 14
- place 14 -3,1 -3,2
- buy swamp-building-1 -2,-2 pay -3,1 -3,2
- discard 18
- place 36 -1,2 -2,2
- discard 42
- place 48 2,-2 2,-1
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
