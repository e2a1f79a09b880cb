"""How long a phone that has never seen Boosterpod takes to its first pick on a slow link. A measurement, not a test.

Run it from the checkout, after `make web`: python -m tests.support.browser.measure_first_visit [FILE...]
"""

import argparse
import json
from contextlib import closing
from pathlib import Path

from tests.support.browser.alone import tablets_alone
from tests.support.browser.pictured import add_photos, catalog_from
from tests.support.browser.pods import NAMES, Pod
from tests.support.browser.tablets import Tablets
from tests.support.drafts import table_of
from tests.support.relay import Relay

BITS_A_SECOND = 2_000_000
ROUND_TRIP_MS = 100
SLOWDOWNS = (1, 4)

# A player who takes no time to read, type or aim. Each moment is counted from the opening of the link.
PLAYER = """
window.moments = {};
const find = (selector) => document.querySelector(selector);
const painted = () => new Promise((resolve) => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = resolve;
  requestAnimationFrame(() => port2.postMessage(0));
});
const waiting = [];
const lookAgain = () => waiting.splice(0).forEach((resolve) => resolve());
new MutationObserver(lookAgain).observe(document, { subtree: true, childList: true, attributes: true });
document.addEventListener("load", lookAgain, true);
const seen = async (moment, look) => {
  let found;
  while (!(found = look())) await new Promise((resolve) => waiting.push(resolve));
  await painted();
  if (moment) moments[moment] = performance.now();
  return found;
};
const send = async (moment, selector, text) => {
  const field = await seen(moment, () => find(selector));
  field.value = text;
  field.dispatchEvent(new Event("input"));
  await null;
  field.form.requestSubmit();
};
const picturesInSight = () => {
  const pictures = [...document.querySelectorAll(".board-cards img")];
  return pictures[0]?.naturalWidth
    && pictures.every((each) => each.naturalWidth || each.getBoundingClientRect().top > innerHeight);
};
const pick = async () => {
  (await seen("first screen", () => find("form button"))).click();
  const details = [seen("dials", () => find(".board-cards .dial-start")), seen("pictures", picturesInSight)];
  const tile = await seen("can pick", () => find(".draft-yours [data-unit]"));
  const picked = tile.dataset.unit;
  tile.click();
  (await seen("", () => find(".dock-pick:enabled"))).click();
  await Promise.all([seen("pick shown", () => !find(`[data-copies~="${picked}"]`)), ...details]);
  return picked;
};
const join = async (code) => {
  await send("first screen", ".code-form input", code);
  await send("asks the name", ".entry-event ~ form input", "Ines");
  await seen("lobby", () => find(".lobby-welcome"));
};
"""


def visit(server, browser, path, steps, slowdown):
    """Opens the path on a new phone and takes the steps. Prints when each moment came, and gives the steps' result."""
    with Relay(server) as wifi, closing(Tablets(browser, wifi)) as phones:
        wifi.limit(BITS_A_SECOND)
        wifi.delay(ROUND_TRIP_MS / 2000)
        page = phones.blank("phone", device_scale_factor=2, has_touch=True)
        page.add_init_script(f"{PLAYER} window.finished = {steps};")
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        page.goto(phones.url(path), wait_until="commit")
        result, moments = page.evaluate("finished.then((result) => [result, moments])")
    assert not phones.errors, phones.errors
    print(f"  CPU slowed {slowdown} times:", ", ".join(f"{name} {at / 1000:.2f}" for name, at in moments.items()))
    return result


def measure(server, browser, **settings):
    print(f"Seconds at {BITS_A_SECOND / 1e6:g} Mbit/s with a round trip of {ROUND_TRIP_MS} ms")
    with Pod(server, None, NAMES, **settings).start() as pod:
        # After 15 picks a MechWarrior table has 105 units. A Mage Knight table may be down to its last unit then.
        while len(pod.picks()) < 15 or len(table_of(pod.view)) < 4:
            pod.pick()
            pod.hurry()
        print(f"By a personal link, on turn at a table of {len(table_of(pod.view))} units")
        for slowdown in SLOWDOWNS:
            player = pod.turn["player"]
            code = pod.judge.post("claims", actor=player)["code"]
            unit = visit(server, browser, f"/claim/{code}", "pick()", slowdown)
            assert pod.picks()[-1] == (player, unit, "player")
            pod.hurry()
    print("By the join code, before the start")
    for slowdown in SLOWDOWNS:
        visit(server, browser, "/", f"join({json.dumps(server.create_event(**settings).join_code)})", slowdown)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="a list and what adds to it (default: the invented set)")
    parser.add_argument("--game", default="mechwarrior")
    asked = parser.parse_args()
    with tablets_alone() as tablets:
        add_photos(tablets.server, catalog := catalog_from(tablets.server, asked.game, asked.files))
        measure(tablets.server, tablets.browser, game=asked.game, catalog=catalog, house_rules=True)


if __name__ == "__main__":
    main()
