"""How long a pick on the fullest table takes to reach the screen of a slow tablet. A measurement, not a test.

Run it from the checkout, after `make web`: python -m tests.support.browser.measure_paint
"""

import statistics
from collections import defaultdict

from playwright.sync_api import expect

from tests.support.browser.alone import tablets_alone
from tests.support.browser.pictured import add_photos, catalog_from
from tests.support.browser.pods import NAMES, Pod, expect_table, free_cards
from tests.support.drafts import table_of
from tests.support.servers import eventually

SLOWDOWN = 4
PICKS = 40
FLOOR_PATCHES = 10
UNITS = 105
PAUSE_MS = 250

# From a patch's arrival until the task after the next frame, by when style, layout and paint have run.
STOPWATCH = """
window.paints = [];
window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    this.addEventListener("message", ({ data, timeStamp }) => {
      if (!data.includes('"pick/') || !data.includes('"patch"')) return;
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => paints.push(performance.now() - timeStamp);
      requestAnimationFrame(() => port2.postMessage(0));
    });
  }
};
"""

SEND_EMPTY_PATCH = """wire.sockets[0].dispatchEvent(
  new MessageEvent("message", { data: JSON.stringify({ type: "patch", patch: { "pick/nothing": null } }) }))"""

# No client can be quicker than these, which leave all the work to the browser.
FLOORS = {
    "changes nothing": SEND_EMPTY_PATCH,
    "changes one word": SEND_EMPTY_PATCH + """; document.querySelector(".band h2").firstChild.data += "!" """,
}

PICTURES_IN_SIGHT_ARE_SHOWN = """() => [...document.querySelectorAll(".board-cards img")]
  .every((picture) => picture.naturalWidth || picture.getBoundingClientRect().top > innerHeight)"""


def full_table(pod):
    """Gives the fourth seat a tablet, and waits until it shows the table with its dials and pictures."""
    for _ in range(15):
        pod.pick()
    assert len(table_of(pod.view)) == UNITS
    page = pod.tablet(pod.seats[3], script=STOPWATCH)
    expect_table(page, table_of(pod.view))
    expect(page.locator(".board-cards .dial-start").first).to_be_visible()
    expect(page.locator(".board-cards .portrait img")).to_have_count(free_cards(page).count())
    eventually(lambda: page.evaluate(PICTURES_IN_SIGHT_ARE_SHOWN))
    return page


def measure(pod, page):
    """Gives the milliseconds that each patch took, by its kind."""
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    player, times = pod.seats[3], defaultdict(list)

    def painted():
        page.wait_for_timeout(PAUSE_MS)
        eventually(lambda: page.evaluate("paints.length"))
        (took,) = page.evaluate("paints.splice(0)")
        return took

    for _ in range(PICKS):
        picker = pod.turn["player"]
        pod.pick()
        times["every pick"].append(took := painted())
        if player in (picker, pod.turn["player"]):
            times["ends the player's turn" if picker == player else "begins the player's turn"].append(took)
    for kind, script in FLOORS.items():
        for _ in range(FLOOR_PATCHES):
            page.evaluate(script)
            times[kind].append(painted())
    return times


def report(times):
    print(f"Patch to paint in ms, from a table of {UNITS} units with dials and pictures, CPU slowed {SLOWDOWN} times")
    print(f"{'':26}patches  median  90th percentile  worst")
    for kind, each in times.items():
        ninetieth = statistics.quantiles(each, n=10, method="inclusive")[-1]
        print(f"{kind:26}{len(each):7}{statistics.median(each):8.0f}{ninetieth:17.0f}{max(each):7.0f}")


def main():
    with tablets_alone() as tablets:
        add_photos(tablets.server, catalog := catalog_from(tablets.server, "mechwarrior"))
        with Pod(tablets.server, tablets, NAMES, catalog=catalog).start() as pod:
            report(measure(pod, full_table(pod)))


if __name__ == "__main__":
    main()
