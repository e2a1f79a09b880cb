"""The set-up of missions, two players each. Importing it registers its commands, facts and views."""

from boosterpod.draft.event.missions import stage, views

MODULES = (stage, views)
