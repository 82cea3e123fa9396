# Age of Giants, by Bruno Cathala. A ruleset may set any of these keys under `age_of_giants`.
dominoes:  # half a, half b, and the symbol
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
cuts: {3: [2, 4], 4: [3], 5: []}  # for each length of line, the positions that go out
quests: 2
