"""Pictures of dominoes, pieces and kingdoms."""
