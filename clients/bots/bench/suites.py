"""The benchmark's runs. Every measurement has a fresh server, and every run has a time limit."""

import asyncio
import gc
from collections.abc import Awaitable, Callable
from contextlib import closing
from functools import partial

from prometheus_client.parser import text_string_to_metric_families

from boosterpod.bots.bench import figures, large
from boosterpod.bots.bench.drafts import DraftPod, ServerClock, SleepingPod
from boosterpod.bots.bench.figures import Figures
from boosterpod.bots.bench.lines import Http
from boosterpod.bots.bench.load import Load
from boosterpod.bots.bench.pod import RelayPod
from boosterpod.bots.errors import Failed
from boosterpod.bots.local_server import LocalServer, local_server

Tell = Callable[[str], None]

RELAY = ("boosterpod.bots.bench.relay",)
PICOWS_RELAY = ("boosterpod.bots.bench.picows_relay",)
SECOND_LINE = ("picks_per_second", "cpu_us_per_pick", "saturated_load_cpu")
SATURATING_PODS = 64
SATURATED_SECONDS = 20
PODS_A_SLEEPER = 100
CHURN = 0.05
"""The share of the soak's picks before which one of the pod's sockets is lost and comes back."""


async def run(suite: str, pods: int, seconds: float, tell: Tell) -> dict[str, Figures]:
    limit = 180 + pods + 4 * seconds
    # A pause of the load's own collector would count as the server's latency.
    gc.disable()
    try:
        async with asyncio.timeout(limit):
            return await SUITES[suite](pods, seconds, tell)
    except TimeoutError:
        raise Failed(f"The benchmark was not done after {limit:g} seconds, and has stopped.") from None
    finally:
        gc.enable()


async def _compare(pods: int, seconds: float, tell: Tell) -> dict[str, Figures]:
    ours, relay = await _saturation(pods, seconds, tell)
    ours |= await _paced(pods, seconds, tell)
    tell(f"The relay, {pods} paced pods for {seconds:g} s")
    async with local_server(RELAY) as server:
        window = await Load(server.pid, partial(RelayPod, server.port), paced=True).run(pods, seconds)
    return {"boosterpod": ours, "relay": relay | figures.of_pace(window)}


async def _saturation(pods: int, seconds: float, tell: Tell) -> tuple[Figures, Figures]:
    pods, seconds = min(pods, SATURATING_PODS), min(seconds, SATURATED_SECONDS)
    tell(f"Boosterpod, saturated by {pods} pods for {seconds:g} s")
    async with local_server() as server:
        ours = await Load(server.pid, partial(DraftPod, server.port, server.key), paced=False).run(pods, seconds)
    tell(f"The relay, saturated by {pods} pods for {seconds:g} s")
    async with local_server(RELAY) as server:
        relay = await Load(server.pid, partial(RelayPod, server.port), paced=False).run(pods, seconds)
    tell(f"The relay on picows, saturated by {pods} pods for {seconds:g} s")
    async with local_server(PICOWS_RELAY) as server:
        bare = await Load(server.pid, partial(RelayPod, server.port), paced=False).run(pods, seconds)
    second_line = {f"{name}_on_picows": figures.of_saturation(bare)[name] for name in SECOND_LINE}
    return figures.of_saturation(ours), figures.of_saturation(relay) | second_line


async def _paced(pods: int, seconds: float, tell: Tell, churn: float = 0) -> Figures:
    tell(f"Boosterpod, {pods} paced pods for {seconds:g} s")
    async with local_server() as server:
        sleepers = [partial(SleepingPod, server.port, server.key, ServerClock())] * (1 + pods // PODS_A_SLEEPER)
        load = Load(server.pid, partial(DraftPod, server.port, server.key), paced=True, churn=churn)
        window = await load.run(pods, seconds, sleepers)
        found = figures.of_pace(window) | figures.of_clocks(window) | await _server_metrics(server)
    return found | figures.of_soak(window) if churn else found


async def _server_metrics(server: LocalServer) -> Figures:
    """Reads the server's own metrics. They count from its start, so they include setting up the pods."""
    with closing(Http(server.port)) as http:
        families = text_string_to_metric_families(await http.call("/metrics", server.key))
    metrics = {sample.name.removeprefix("boosterpod_"): sample.value for each in families for sample in each.samples}
    return {
        "stalls": int(metrics["stalls_total"]),
        "commit_mean_ms": round(1000 * metrics["commit_seconds_sum"] / metrics["commit_seconds_count"], 2),
    }


async def _saturation_alone(pods: int, seconds: float, tell: Tell) -> dict[str, Figures]:
    return dict(zip(("boosterpod", "relay"), await _saturation(pods, seconds, tell), strict=True))


async def _paced_alone(pods: int, seconds: float, tell: Tell, churn: float = 0) -> dict[str, Figures]:
    return {"boosterpod": await _paced(pods, seconds, tell, churn)}


async def _large(pods: int, seconds: float, tell: Tell) -> dict[str, Figures]:
    return {"boosterpod": await large.measure(pods, tell)}


SUITES: dict[str, Callable[[int, float, Tell], Awaitable[dict[str, Figures]]]] = {
    "compare": _compare,
    "saturation": _saturation_alone,
    "paced": _paced_alone,
    "soak": partial(_paced_alone, churn=CHURN),
    "large": _large,
}
