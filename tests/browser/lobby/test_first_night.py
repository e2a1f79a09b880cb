import json
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from boosterpod.server.store import kept_backups
from tests.support.browser.shop import button
from tests.support.browser.tablets import check, shoot
from tests.support.laptop import set_adapters
from tests.support.real_lists import stock
from tests.support.servers import ThreadServer, new_token
from tests.support.stand_in import StandIn

NAME = "boosterpod-k7m2.local"


@pytest.fixture
def server(browser, tmp_path):
    with StandIn() as host, ThreadServer(tmp_path, frozen=True, internet=host.internet) as running:
        stock(host)
        running.services.local_name.url = f"http://{NAME}:{running.port}"
        yield running


def test_the_first_start_leads_to_a_lobby_that_helps_when_no_tablet_comes(server, tablets, monkeypatch):
    set_adapters(monkeypatch, {"Wi-Fi": "192.168.1.20", "Ethernet": "10.0.0.5"})
    server.services.config.host = "0.0.0.0"
    page = tablets.blank(storage={"organiser-key": server.key})
    page.clock.install()
    page.goto(tablets.url("/organiser"))
    expect(page.get_by_text("No other device has reached this computer yet")).to_be_visible()
    check(page, "first-steps", full_page=True)
    button(page, "Get a real list").click()
    button(page, "Download (12.4 MB)").click()
    page.get_by_role("dialog").get_by_label("Ember Frontier").check()
    page.get_by_role("dialog").get_by_role("checkbox", name="pictures").uncheck()
    button(page, "Add to the library").click()
    expect(page.get_by_text("is ready")).to_be_visible()
    page.get_by_role("link", name="New event").click()
    expect(page.get_by_label("Catalogue").locator(":checked")).to_contain_text("Ember Frontier")
    button(page, "Create the event").click()

    expect(page.get_by_text("Nobody has joined yet")).to_be_visible()
    page.clock.fast_forward(60_000)
    expect(page.get_by_text("No tablet has joined yet")).to_be_visible()
    shoot(page, "lobby-without-tablets")
    page.get_by_role("link", name="Find the cause").click()
    page.get_by_role("radio", name="10.0.0.5").click()
    expect(page.get_by_text(f"http://10.0.0.5:{server.port}")).to_be_visible()
    server.services.last_visit = server.now()
    page.clock.fast_forward(3000)
    expect(page.get_by_text("The network works")).to_be_visible()
    shoot(page, "network-works", full_page=True)


def test_a_player_keeps_the_seat_when_the_socket_fails_and_when_the_address_changes(server, tablets):
    event = server.create_event()
    event.join("Ann")
    bo = event.join("Bo")
    page = tablets.blank("phone")
    page.clock.install()
    page.route_web_socket("ws://127.0.0.2:*/**", lambda socket: None)
    seen = {"line": 7, "deal": {"hash": "ab" * 32, "value": "cd" * 16, "added": True}}
    old = f"http://127.0.0.2:{server.port}"
    page.goto(f"{old}/#/seat/{event.id}/{new_token()}/0")
    expect(page.get_by_role("alert")).to_be_visible()
    assert page.evaluate("localStorage['boosterpod.seats']") is None
    page.goto(f"{old}/#/seat/{event.id}/{bo.token}/{quote(json.dumps(seen))}")
    expect(page.get_by_text("Connecting…").last).to_be_visible()
    # In one long step, the page's question to the server could time out before the answer has come.
    for _ in range(40):
        page.clock.run_for(1000)
        if page.locator(".way-back").count():
            break
    expect(page.get_by_text("Safari 26")).to_be_visible()
    check(page, "way-back")

    def arrives_by(tap, host):
        with page.context.expect_page() as opened:
            tap.click()
        expect(opened.value).to_have_url(f"http://{host}:{server.port}/#/event/{event.id}/{bo.actor}")
        expect(opened.value.get_by_text("Ann")).to_be_visible()
        assert seen.items() <= json.loads(opened.value.evaluate("localStorage['boosterpod.seats']"))[0].items()
        opened.value.close()

    arrives_by(page.get_by_role("link", name=f"Continue at {NAME}"), NAME)

    page.route(f"{old}/api/**", lambda route: route.abort())
    button(page, "Close").click()
    shoot(page, "way-back-button")
    button(page, "Still no connection?").click()
    expect(page.get_by_text("may have a new address")).to_be_visible()
    page.get_by_label("New address").fill("example.org")
    button(page, "Continue there").click()
    expect(page.get_by_text("That is no address on this Wi-Fi")).to_be_visible()
    page.get_by_label("New address").fill("127.0.0.3")
    arrives_by(button(page, "Continue there"), "127.0.0.3")


def test_an_organiser_whose_browser_forgot_everything_gets_back_in_and_restores_a_backup(server, tablets):
    event = server.create_event(name="Friday")
    kept_backups.write(server.services.database.url, server.folder / "backups", "regular", "0" * 8, server.now())
    event.judge.call("DELETE")
    page = tablets.open(f"/event/{event.id}/j1", "phone", locale="de-DE")
    page.get_by_role("link", name="Ich bin der Veranstalter").click()
    expect(page.get_by_text("Safari vergisst den Link nach sieben Tagen")).to_be_visible()
    check(page, "key-forgotten", full_page=True)
    page.get_by_label("Veranstalter-Link oder Schlüssel").fill(f"https://draft.test/#/organiser/{server.key}")
    button(page, "Öffnen").click()
    expect(page.get_by_text("Hol die Liste der Figuren")).to_be_visible()
    shoot(page, "first-steps-german", full_page=True)
    page.get_by_role("button", name="Sichern und übertragen").click()
    expect(page.get_by_label("Automatische Sicherungen")).to_be_visible()
    check(page, "kept-backups")
    button(page, "Gelöschtes zurückholen").click()
    expect(page.locator(".organiser-event")).to_contain_text("Friday")
