"""Playing with giants, quests and The Court. See docs/developing/advisor.md."""
