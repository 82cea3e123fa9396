format: 1
options: [age-of-giants, the-court]
kingdoms:
- name: Ann
  at: [0, 0]
  rows:
  - S2g . G0g:grass-building-2 L0 .
  - W0 W1g G0:king C F0:forest-building
  - L0:captain L1 W0 W0:wheat-building F0:queen
  - L0 G1 W0+ W0 W0
  - . . L0:merchant W0 S0
  dominoes:
    2:
    - [3, 2]
    - [3, 3]
    21:
    - [1, 1]
    - [2, 1]
    F:
    - [3, 0]
    - [2, 0]
    C:
    - [2, 4]
    - [3, 4]
    30:
    - [1, 2]
    - [2, 2]
    43:
    - [0, 1]
    - [0, 0]
    16:
    - [4, 3]
    - [4, 4]
    6:
    - [4, 1]
    - [4, 2]
    7:
    - [0, 2]
    - [0, 3]
    36:
    - [2, 3]
    - [1, 3]
- name: Bob
  at: [0, 0]
  rows:
  - F1 M1 S0:swamp-building-1 W1 F0
  - W2 S2 S2 G0:grass-building-1 L0:lake-building
  - W1 F0 F1 G0+ C
  - W1 W0 G0 G0+ L1
  - M0:fisherman L0 . . F0
  dominoes:
    29:
    - [2, 2]
    - [3, 2]
    19:
    - [0, 2]
    - [1, 2]
    44:
    - [3, 1]
    - [2, 1]
    11:
    - [2, 3]
    - [3, 3]
    23:
    - [0, 3]
    - [0, 4]
    33:
    - [4, 3]
    - [4, 4]
    17:
    - [4, 0]
    - [4, 1]
    49:
    - [0, 1]
    - [0, 0]
    22:
    - [3, 0]
    - [2, 0]
    53:
    - [1, 1]
    - [1, 0]
    14:
    - [1, 3]
    - [1, 4]
- name: Cy
  at: [0, 0]
  rows:
  - . S1 M2 . L0:lake-building
  - G2 W0:wheat-building M2 W0:archer W1
  - G0 G0 C . W0
  - S1 W0+ L1 F0:lumberjack F1
  - . W0 F1 F0 F0
  dominoes:
    32:
    - [2, 3]
    - [3, 3]
    5:
    - [3, 4]
    - [4, 4]
    45:
    - [2, 1]
    - [3, 1]
    10:
    - [0, 2]
    - [1, 2]
    41:
    - [1, 1]
    - [0, 1]
    24:
    - [4, 3]
    - [4, 2]
    20:
    - [4, 1]
    - [4, 0]
    27:
    - [2, 4]
    - [1, 4]
    54:
    - [2, 0]
    - [1, 0]
    38:
    - [1, 3]
    - [0, 3]
- name: Di
  at: [0, 0]
  rows:
  - . W0:axeman F0g:forest-building S0 W0+
  - L2 F0 F0g:forest-building S0 M3
  - G1 G2 C S0:swamp-building-2 M2
  - . S1 W0:wheat-building W0 F0
  - G0 S0 W0 W0 F1
  dominoes:
    46:
    - [3, 2]
    - [4, 2]
    52:
    - [1, 2]
    - [1, 3]
    3:
    - [2, 0]
    - [2, 1]
    1:
    - [2, 3]
    - [2, 4]
    51:
    - [0, 1]
    - [0, 2]
    26:
    - [4, 4]
    - [3, 4]
    12:
    - [3, 0]
    - [3, 1]
    13:
    - [1, 0]
    - [1, 1]
    A:
    - [4, 3]
    - [3, 3]
    E:
    - [1, 4]
    - [0, 4]
    48:
    - [4, 0]
    - [4, 1]
- name: Ben
  at: [0, 0]
  rows:
  - . G0 W0 M1 .
  - W0:archer W0:shepherdess W0 L0+ L0+
  - F0:swordsman C L1 L1 F0
  - F0:farmer L1 G0 S1 F2
  - . L0 G1 . L1
  dominoes:
    35:
    - [1, 3]
    - [0, 3]
    31:
    - [2, 2]
    - [2, 1]
    34:
    - [3, 2]
    - [4, 2]
    B:
    - [0, 2]
    - [0, 1]
    37:
    - [1, 4]
    - [2, 4]
    15:
    - [1, 1]
    - [1, 0]
    40:
    - [3, 0]
    - [2, 0]
    39:
    - [2, 3]
    - [3, 3]
    9:
    - [3, 1]
    - [4, 1]
    50:
    - [4, 3]
    - [4, 4]
quests: [local-wheat, crown-lines]
day: '2026-12-24'
note: Five at the table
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
