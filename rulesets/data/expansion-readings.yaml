# Our choices where the expansions' rules are silent or disputed. See docs/expansions.md.
# A ruleset may set any of these keys under `readings`.
corners: frame
crown_lines: sharing
sends_alone: true
sends_to_crownless: false
buys_in_last_round: true
king_counts_hidden: false
