"""The page that a phone opens to send its photos, and the server behind it."""
