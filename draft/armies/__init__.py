"""Construction and legality."""
