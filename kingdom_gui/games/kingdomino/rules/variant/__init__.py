"""A variant’s keys, and the options that can be mixed into it."""
