"""A pod from the roll-off to the last pick."""
