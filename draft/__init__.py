"""The rules: plain Python with no I/O, no clock and no framework."""
