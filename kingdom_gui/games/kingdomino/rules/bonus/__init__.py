"""The kinds of bonus. See docs/developing/adding-a-rule.md."""
