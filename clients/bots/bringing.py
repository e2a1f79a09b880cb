"""Habits where players bring their own armies."""

from boosterpod.bots.script import Script

SCRIPT = Script()
