"""Catalogues in which every piece has a photo, as after a real list's pictures have been downloaded."""

import random
import zipfile
from io import BytesIO

from PIL import Image

from boosterpod.server.exports.catalog import export_catalog
from boosterpod.server.imports.catalogs.reading import read_catalog
from boosterpod.server.imports.catalogs.scaling import LONGEST_SIDE
from tests.support.real_lists import pictures_once_ended


def photo(seed):
    """Gives a JPEG of the largest size that the server keeps. Its grain makes it weigh about 58 KB."""
    chance, size = random.Random(seed), (LONGEST_SIDE * 3 // 4, LONGEST_SIDE)

    def blotches(across):
        return Image.frombytes("RGB", (across, across), chance.randbytes(3 * across**2)).resize(size)

    Image.blend(blotches(4), blotches(160), 0.25).save(file := BytesIO(), "JPEG", quality=80)
    return file.getvalue()


def catalog_from(server, game, files=()):
    """Imports a list and the files that add to it, or else copies the invented set. Gives the catalogue's id."""
    if not files:
        return server.organiser.post("catalogs/new", game=game, name="Invented", from_builtin=True)["id"]
    (name, data), *extra = ((file.name, file.read_bytes()) for file in files)
    content = export_catalog(read_catalog(data, name, game, None, extra).catalog)
    return server.organiser.call("POST", "catalogs", params={"game": game, "filename": "a.csv"}, content=content)["id"]


def add_photos(server, catalog, kinds=None):
    """Gives a photo to each piece, or to those of these kinds."""
    entries = server.organiser.get(f"catalogs/{catalog}")["catalog"]["entries"]
    entries = [entry for entry in entries if not kinds or entry["kind"] in kinds]
    with zipfile.ZipFile(packed := BytesIO(), "w") as archive:
        for entry in entries:
            archive.writestr(f"{entry['set']}/{entry['number']}.jpg", photo(entry["key"]))
    server.organiser.call("POST", f"catalogs/{catalog}/pictures/zip", content=packed.getvalue())
    job = pictures_once_ended(server, catalog)
    assert job["added"] == len(entries), job
