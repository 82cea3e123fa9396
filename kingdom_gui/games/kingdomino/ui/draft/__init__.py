"""The two lines of the draft, and picking from them."""
