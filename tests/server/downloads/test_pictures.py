import struct
import zipfile
import zlib
from io import BytesIO

import pytest
from PIL import Image

from boosterpod.draft.refusal import Refusal
from boosterpod.server.downloads import attaching, picture_hosts
from boosterpod.server.imports.catalogs.scaling import scaled, thumbnail_of
from tests.support.real_lists import PHOTOS, add_list, get_pictures, pictures_by_number, pictures_once_ended
from tests.support.servers import PATIENCE, Refused
from tests.support.stand_in import Stalled, cut_off, picture, status

ROBOTS = "https://pictures.example/robots.txt"


@pytest.fixture
def catalog(server, host):
    added = add_list(server, "Ember Frontier")
    host.asked.clear()
    return added["id"]


def pictured(server, catalog):
    return pictures_by_number(server.organiser.get(f"catalogs/{catalog}")["catalog"])


def skipped(job):
    return {each["name"]: each["problem"]["code"] for each in job["first_skipped"]}


def stall_at(server, host, catalog, number):
    host.files[PHOTOS[number]] = [stalled := Stalled(picture()), picture()]
    server.organiser.post(f"catalogs/{catalog}/pictures/job")
    assert stalled.reached.wait(PATIENCE)
    return stalled


def zipped(files):
    with zipfile.ZipFile(file := BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, contents in files.items():
            archive.writestr(name, contents)
    return file.getvalue()


def send_zip(server, catalog, contents):
    server.organiser.call("POST", f"catalogs/{catalog}/pictures/zip", content=contents)
    return pictures_once_ended(server, catalog)


def test_pictures_are_fetched_politely_scaled_and_never_twice(server, host, catalog):
    host.files[ROBOTS] = b"User-agent: *\nCrawl-delay: 2\nDisallow: /EF008.jpg"
    host.files[PHOTOS[0]] = picture(1280, 960)
    host.files[PHOTOS[1]] = [status(429, retry_after=17), cut_off(picture()), picture()]
    host.files[PHOTOS[2]] = [b"<html>Sign in</html>", picture()]
    del host.files[PHOTOS[3]]
    job = get_pictures(server, catalog)
    assert (job["state"], job["done"], job["total"], job["added"]) == ("done", 8, 8, 5)
    assert list(skipped(job).items()) == [
        ("EF004 Stoat 4", "not-at-host"),
        ("EF008 Stoat 8", "host-forbids"),
        ("EF003 Stoat 3", "not-a-picture"),
    ]
    assert host.waits == [0.5, 2, 2, 17, 34, 2, 2, 2, 2, 2] and len(host.asked) == len(host.waits)
    stored = server.public.get(f"pictures/{pictured(server, catalog)['EF001']}")
    assert Image.open(BytesIO(stored)).size == (640, 480)
    small = server.public.request("GET", f"pictures/{pictured(server, catalog)['EF001']}?small=1")
    assert (small.headers["Content-Type"], Image.open(BytesIO(small.content)).size) == ("image/jpeg", (144, 108))
    tiny = f"pictures/{pictured(server, catalog)['EF002']}"
    assert server.public.get(f"{tiny}?small=1") == server.public.get(tiny) == picture()

    host.asked.clear()
    assert get_pictures(server, catalog)["added"] == 1
    assert host.asked == [ROBOTS, PHOTOS[2], PHOTOS[3]]
    host.online = False
    both = add_list(server)["id"]
    assert get_pictures(server, both)["problem"]["code"] == "no-connection"
    assert pictured(server, both) == pictured(server, catalog)


def test_a_job_goes_on_where_a_stop_a_restart_or_a_refusing_host_ended_it(server, host, catalog, monkeypatch):
    monkeypatch.setattr(picture_hosts, "BATCH", 2)
    stalled = stall_at(server, host, catalog, 1)
    assert server.organiser.post(f"catalogs/{catalog}/pictures/job")["job"]["done"] == 1
    with pytest.raises(Refused, match="pictures-under-way"):
        send_zip(server, catalog, zipped({"1.png": picture()}))
    assert server.organiser.call("DELETE", f"catalogs/{catalog}/pictures/job")["job"]["state"] == "stopped"
    stalled.go_on()
    assert len(pictured(server, catalog)) == 1

    stalled = stall_at(server, host, catalog, 4)
    server.restart()
    stalled.go_on()
    assert (len(pictured(server, catalog)), server.organiser.get(f"catalogs/{catalog}/pictures/job")["job"]) == (
        4,
        None,
    )

    host.files |= {address: [status(500), picture()] for address in PHOTOS[4:7]}
    assert get_pictures(server, catalog)["problem"]["code"] == "host-refused"
    assert PHOTOS[7] not in host.asked
    assert get_pictures(server, catalog)["added"] == 4
    assert [host.asked.count(address) for address in PHOTOS] == [1, 2, 1, 1, 3, 2, 2, 1]


def test_an_edit_made_while_pictures_are_scaled_is_not_lost(server, catalog, monkeypatch):
    def edit_first(data):
        monkeypatch.setattr(attaching.catalogs, "dump_catalog", dump)
        server.organiser.call("PATCH", f"catalogs/{catalog}", json={"name": "Our shelf"})
        return dump(data)

    dump = attaching.catalogs.dump_catalog
    monkeypatch.setattr(attaching.catalogs, "dump_catalog", edit_first)
    assert get_pictures(server, catalog)["added"] == 8
    assert server.organiser.get(f"catalogs/{catalog}")["catalog"]["name"] == "Our shelf"


def test_an_event_gets_the_pictures_that_are_there_at_its_start(server, host, catalog):
    begun, waiting = (server.create_event(catalog=catalog, source="real", house_rules=True) for _ in range(2))
    for event in (begun, waiting):
        event.judge.do("add-players", players=[{"name": name} for name in "ABCD"], checked_in=True)
    begun.judge.do("start")
    get_pictures(server, catalog)
    waiting.judge.do("start")
    server.organiser.call("DELETE", f"catalogs/{catalog}")
    assert pictures_by_number(begun.judge.get("catalog")) == {}
    assert server.public.get(f"pictures/{pictures_by_number(waiting.judge.get('catalog'))['EF001']}")


def test_deleting_the_catalogue_ends_its_job(server, host, catalog):
    stalled = stall_at(server, host, catalog, 1)
    server.organiser.call("DELETE", f"catalogs/{catalog}")
    stalled.go_on()
    assert server.organiser.get(f"catalogs/{catalog}/pictures/job")["job"] is None
    assert host.asked == [ROBOTS, *PHOTOS[:2]]


def test_a_zip_gives_its_pictures_to_the_pieces_and_names_the_rest(server):
    catalog = add_list(server)["id"]
    files = {
        "photos/EF001.JPG": picture(format="JPEG"),
        "photos/Iron Tide/2.png": picture(),
        "Iron Tide\\3.png": picture(),
    }
    files |= {"photos/EF001 back.png": picture(), "4.png": picture(), "EF005.png": bytes(26 << 20), "notes.txt": b"x"}
    files |= {"__MACOSX/._EF001.JPG": b"x", "photos/Thumbs.db": b"x", "photos/": b""}
    job = send_zip(server, catalog, zipped(files))
    assert list(pictured(server, catalog)) == ["EF001", "IT002", "IT003"]
    assert skipped(job) == {
        "photos/EF001 back.png": "picture-twice",
        "4.png": "picture-ambiguous",
        "EF005.png": "original-too-large",
        "notes.txt": "picture-unmatched",
    }
    assert send_zip(server, catalog, zipped(files)[:-30])["problem"]["code"] == "bad-zip"
    assert send_zip(server, catalog, zipped({}))["problem"]["code"] == "picture-count"


def test_a_photo_is_turned_upright_and_transparency_becomes_white():
    (on_its_side := Image.Exif())[0x0112] = 6
    assert Image.open(BytesIO(scaled(picture(1600, 800, format="JPEG", exif=on_its_side)))).size == (320, 640)
    for format in ("PNG", "WEBP"):
        clear = Image.open(BytesIO(scaled(picture(700, 10, (0, 0, 0, 0), format, "RGBA"))))
        assert (clear.format, clear.getpixel((0, 0))) == ("JPEG", (255, 255, 255))


def test_a_thumbnail_is_upright_and_keeps_transparency():
    (on_its_side := Image.Exif())[0x0112] = 6
    assert Image.open(BytesIO(thumbnail_of(picture(640, 320, format="JPEG", exif=on_its_side)))).size == (72, 144)
    clear = Image.open(BytesIO(thumbnail_of(picture(640, 640, (0, 0, 0, 0), "PNG", "RGBA"))))
    assert (clear.size, clear.getpixel((0, 0))) == ((144, 144), (0, 0, 0, 0))
    assert thumbnail_of(picture(format="JPEG")[:-20]) is None


def claiming(side):
    png = picture()
    header = b"IHDR" + struct.pack(">II", side, side) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


def test_what_is_no_whole_picture_or_would_fill_the_memory_is_refused():
    for data, code in [
        (claiming(8000), "original-too-large"),
        (claiming(100_000), "original-too-large"),
        (picture(format="JPEG")[:-20], "not-a-picture"),
        (picture(format="BMP"), "not-a-picture"),
        (b"<svg/>", "not-a-picture"),
    ]:
        with pytest.raises(Refusal) as refused:
            scaled(data)
        assert refused.value.code == code
