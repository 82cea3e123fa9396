"""The steps of a turn and the draws that options add. See docs/developing/adding-a-rule.md."""
