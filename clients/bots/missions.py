"""Habits in the set-up of a mission."""

from boosterpod.bots.script import Script

SCRIPT = Script()
