"""Habits in the one-booster games."""

from boosterpod.bots.script import Script

SCRIPT = Script()
