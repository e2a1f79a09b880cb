"""What Prometheus can read."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

SECONDS = (0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.25, 0.5, 1, 5)


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.events = Gauge("boosterpod_events", "Events in memory.", registry=registry)
        self.sockets = Gauge("boosterpod_sockets", "Open sockets that have said hello.", registry=registry)
        self.commands = Counter("boosterpod_commands", "Rows added to the logs.", registry=registry)
        self.failed_commits = Counter("boosterpod_failed_commits", "Writes that failed.", registry=registry)
        self.faults = Counter("boosterpod_faults", "Errors that made an event reload.", registry=registry)
        self.stalls = Counter("boosterpod_stalls", "Times that all clocks were given time back.", registry=registry)
        self.commit_seconds = Histogram(
            "boosterpod_commit_seconds", "Time taken by one group commit.", buckets=SECONDS, registry=registry
        )
        self.timer_lateness_seconds = Histogram(
            "boosterpod_timer_lateness_seconds", "How late timers fired.", buckets=SECONDS, registry=registry
        )
