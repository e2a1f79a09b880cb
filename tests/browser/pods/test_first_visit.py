"""What keeps a first visit short on a slow link. `measure_first_visit` times it; these tests count."""

from playwright.sync_api import expect

from tests.support.browser.pictured import add_photos, catalog_from
from tests.support.browser.pods import NAMES, Pod, expect_table, free_cards
from tests.support.drafts import table_of

# Notes where the tiles end, in screens, at the moment when the first of them are in the page.
WATCH_FIRST_TILES = """new MutationObserver(() => {
  const tiles = document.querySelectorAll(".unit"), board = document.querySelector(".board-cards");
  if (tiles.length) window.first ??= { tiles: tiles.length, screens: board.scrollHeight / board.clientHeight };
}).observe(document, { subtree: true, childList: true });"""

PICTURE_BYTES = """performance.getEntriesByType("resource")
  .filter(({ name }) => name.includes("/pictures/")).map((picture) => picture.encodedBodySize)"""


def test_the_dials_are_fetched_before_the_socket_has_answered(server, tablets):
    device = server.create_event().join("Ann")
    page = tablets.seat(device, prepare=lambda page: page.route_web_socket("**/socket", lambda unanswered: None))
    page.wait_for_function("() => performance.getEntries().some(({ name }) => name.includes('/catalog/excerpts/'))")
    expect(page.locator(".loading")).to_have_text("Connecting…")


def test_a_table_opens_with_the_tiles_in_sight_and_with_small_pictures(server, tablets):
    add_photos(server, catalog := catalog_from(server, "mechwarrior"), kinds={"mech"})
    with Pod(server, tablets, NAMES, catalog=catalog).start() as pod:
        page = pod.tablet("p1", "phone", script=WATCH_FIRST_TILES)
        expect_table(page, table_of(pod.view))
        first = page.evaluate("first")
        assert first["screens"] > 1 and first["tiles"] < free_cards(page).count()
        page.wait_for_function(f"() => {PICTURE_BYTES}.length")
        assert max(page.evaluate(PICTURE_BYTES)) < 6000
