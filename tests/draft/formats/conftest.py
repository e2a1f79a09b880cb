import pytest

from tests.draft.night import Night


@pytest.fixture(autouse=True)
def every_night_replays(monkeypatch):
    """Whatever a test did, the stored log gives the same state, and each topic's patches add up to a fresh view."""
    nights, begin = [], Night.__init__

    def noted(night, *args, **kwargs):
        begin(night, *args, **kwargs)
        nights.append(night)

    monkeypatch.setattr(Night, "__init__", noted)
    yield
    for night in nights:
        fresh = night.reloaded()
        assert fresh.event == night.event
        assert {topic: fresh.view([topic]) for topic in night.topics} == night.topics
