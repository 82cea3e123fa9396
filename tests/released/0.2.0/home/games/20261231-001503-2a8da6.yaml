format: 1
game: kingdomino
id: 20261231-001503-2a8da6
started: '2026-12-31T00:15:03Z'
deal_number: 0
deal: [39, 16, 37, 6, 19, 45, 22, 12]
start:
- place 29 -2,0 -1,0
- place 13 -1,1 -2,1
- place 15 -2,-1 -1,-1
- place 25 -2,2 -1,2
- place 1 0,1 0,2
- place 31 -1,-2 -2,-2
- place 36 0,-2 0,-1
- place 11 1,-1 1,0
- insert 38 1 ab
- insert 40 1 ab
- insert 4 1 ab
- insert 33 1 ab
- insert 27 1 ba
- insert 3 1 ab
- insert 7 4 ab
- insert 17 3 ba
challenge:
  id: tea-with-dorothy
  name: Tea with Dorothy
  story: The clockwork princess pours the tea, and takes the largest cake.
  tip: She always takes the most crowns. Look at what your pick leaves her.
  goals: [score 26, lead 1, rival-crowns 7]
  solution:
  - pick 37
  - pick 39
  - pick 6
  - pick 16
  - place 6 -3,0 -3,1
  - pick 45
  - insert 16 8 ab
  - pick 19
  - place 37 1,2 1,1
  - pick 22
  - insert 39 8 ab
  - pick 12
  - insert 12 8 ab
  - insert 19 2 ab
  - place 22 -3,-1 -3,-2
  - discard 45
moves:
- pick 16
- pick 37
- pick 6
- pick 39
ruleset:
  format: 1
  game: kingdomino
  id: challenge-tea-with-dorothy
  name: Tea with Dorothy
  summary: Outbuild a clockwork princess who never discards.
  credits:
  - Kingdomino is by Bruno Cathala.
  - Princess Dorothy is by Aleksandar Saranac; version 2.0 is another player’s revision of how she builds.
  notes:
  - We could not find the original rule for her pick, so she picks by a house rule. At a real table you
    may overrule her.
  card: {art: princess-dorothy, title: Princess Dorothy, order: 40}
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
    joins: true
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
