"""The pages and pictures of solo Arboretum."""
