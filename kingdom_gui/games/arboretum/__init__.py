"""Solo Arboretum against the dummy Q: rules, scoring and computer players."""
