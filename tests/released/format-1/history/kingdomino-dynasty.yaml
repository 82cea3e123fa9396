format: 1
game: kingdomino
id: kingdomino-dynasty
started: '2026-12-25T04:25:34Z'
finished: '2026-12-25T04:25:34Z'
options: [dynasty, middle-kingdom]
seats:
- {name: 'No', player: human}
- {name: '007', player: greedy}
- {name: Dorothy, player: dorothy}
deal_number: 14
moves:
- pick 26
- pick 40
- pick 43
- place 26 -2,0 -1,0
- pick 31
- place 40 2,0 1,0
- pick 46
- insert 43 1 ab
- pick 35
- place 31 0,1 -1,1
- pick 37
- insert 35 1 ab
- pick 34
- place 46 -1,0 -1,-1
- pick 8
- place 8 0,-2 0,-1
- pick 21
- insert 34 1 ab
- pick 47
- place 37 0,-2 0,-1
- pick 3
- place 3 -3,0 -3,1
- pick 33
- place 21 1,-1 1,-2
- pick 23
- insert 47 3 ba
- pick 17
- insert 17 1 ba
- pick 19
- place 23 -2,0 -2,-1
- pick 5
- place 33 -4,1 -4,0
- pick 18
- place 5 0,1 1,1
- pick 1
- place 18 -1,-2 -1,-1
- pick 12
- insert 19 6 ab
- pick 32
- place 1 -2,1 -2,2
- pick 27
- discard 12
- pick 15
- insert 32 1 ab
- pick 6
- insert 6 1 ab
- pick 25
- place 15 -3,-1 -2,-1
- pick 39
- place 27 2,-2 2,-1
- pick 16
- place 16 -1,2 -1,1
- pick 28
- insert 25 1 ab
- pick 24
- place 39 -2,-2 -2,-3
- pick 30
- insert 24 1 ab
- pick 48
- place 28 2,1 2,2
- pick 7
- place 30 -4,-2 -4,-1
- pick 29
- place 7 -2,-2 -1,-2
- pick 42
- place 29 -3,-3 -3,-2
- pick 14
- insert 48 8 ba
- pick 45
- place 14 -1,-3 0,-3
- place 42 1,2 0,2
- insert 45 8 ab
- kings 1 3 2
- pick 31
- pick 8
- pick 15
- insert 8 1 ab
- pick 39
- place 15 0,2 0,1
- pick 17
- place 31 -1,1 -1,0
- pick 14
- place 14 -2,0 -2,-1
- pick 10
- place 17 2,0 1,0
- pick 23
- insert 39 1 ab
- pick 5
- insert 5 1 ab
- pick 22
- place 10 0,-2 0,-1
- pick 38
- place 23 -2,0 -1,0
- pick 2
- place 2 -1,3 0,3
- pick 40
- insert 22 2 ab
- pick 29
- place 38 1,0 1,-1
- pick 33
- insert 29 1 ab
- pick 30
- place 33 0,1 1,1
- pick 36
- place 40 0,-1 -1,-1
- pick 18
- place 18 1,2 1,1
- pick 16
- insert 30 5 ab
- pick 3
- place 36 -1,-3 -1,-2
- pick 9
- insert 3 1 ab
- pick 48
- place 9 -3,1 -2,1
- pick 45
- place 16 -1,2 -1,1
- pick 28
- place 28 2,-1 1,-1
- pick 21
- place 45 -3,-3 -2,-3
- pick 34
- insert 48 4 ab
- pick 20
- insert 20 4 ab
- pick 41
- place 21 1,3 2,3
- pick 37
- place 34 -3,-1 -3,-2
- pick 35
- discard 35
- pick 7
- place 37 2,1 2,2
- pick 11
- insert 41 4 ab
- pick 44
- discard 7
- pick 47
- discard 11
- pick 19
- insert 44 8 ab
- pick 1
- insert 1 4 ab
- place 19 -2,3 -2,2
- place 47 1,-2 1,-3
- kings 1 3 2
- pick 30
- pick 23
- pick 10
- place 10 -1,0 -1,1
- pick 35
- insert 23 1 ab
- pick 25
- place 30 -1,1 -1,0
- pick 28
- insert 25 1 ba
- pick 19
- place 28 1,1 0,1
- pick 7
- place 35 1,1 1,0
- pick 15
- place 7 -2,1 -2,2
- pick 40
- place 15 -1,3 -1,2
- pick 18
- insert 19 1 ab
- pick 42
- place 18 -3,2 -2,2
- pick 22
- place 40 0,-1 1,-1
- pick 48
- insert 42 1 ab
- pick 14
- insert 14 2 ab
- pick 41
- place 22 -2,3 -3,3
- pick 21
- place 48 -1,-2 0,-2
- pick 17
- place 17 2,1 2,2
- pick 33
- place 21 -2,-1 -1,-1
- pick 5
- insert 41 2 ab
- pick 32
- place 5 -3,0 -3,1
- pick 43
- insert 32 1 ab
- pick 24
- place 33 1,0 2,0
- pick 1
- place 1 -2,-1 -2,0
- pick 20
- insert 24 5 ba
- pick 37
- place 43 0,-1 1,-1
- pick 2
- place 2 -2,0 -2,1
- pick 4
- place 20 0,2 -1,2
- pick 16
- insert 37 2 ab
- pick 39
- place 4 0,1 0,2
- pick 9
- place 16 2,-1 2,-2
- pick 26
- insert 39 4 ba
- pick 31
- place 9 1,2 1,3
- pick 38
- discard 26
- pick 3
- insert 31 1 ab
- pick 47
- discard 3
- discard 38
- insert 47 12 ab
ruleset:
  format: 1
  game: kingdomino
  id: princess-dorothy
  name: Princess Dorothy
  summary: Outbuild a clockwork princess who never discards.
  credits:
  - Kingdomino is by Bruno Cathala.
  - Princess Dorothy is by Aleksandar Saranac; version 2.0 is another player's revision of how she builds.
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
