"""Taking a score sheet's photos with a phone."""
