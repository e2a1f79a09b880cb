"""Makes a picture small enough for a shop's Wi-Fi. The bytes are a stranger's, so this belongs in a worker process."""

from io import BytesIO

from boosterpod.draft.refusal import Refusal
from boosterpod.server.imports.catalogs.pictures import not_a_picture

LONGEST_SIDE = 640
THUMBNAIL_SIDE = 144
"""Enough for a tile or a row on a screen with three pixels to the point."""
SMALL_BYTES = 100_000
MAX_PIXELS = 50_000_000
MAX_ORIGINAL_BYTES = 25 << 20
FORMATS = ("JPEG", "PNG", "GIF", "WEBP")
UNREADABLE = (OSError, ValueError, SyntaxError, EOFError)


def scaled(data: bytes) -> bytes:
    """Returns a JPEG of at most `LONGEST_SIDE` pixels, or the picture itself if it is whole and small already."""
    # Only these four decoders are loaded, so a packed program can leave Pillow's others out.
    from PIL import GifImagePlugin, Image, ImageOps, JpegImagePlugin, PngImagePlugin, WebPImagePlugin  # noqa: F401

    if len(data) > MAX_ORIGINAL_BYTES:
        raise _too_large()
    try:
        with Image.open(BytesIO(data), formats=FORMATS) as original:
            if original.width * original.height > MAX_PIXELS:
                raise _too_large()
            if max(original.size) <= LONGEST_SIDE and len(data) <= SMALL_BYTES:
                original.load()
                return data
            original.draft("RGB", (LONGEST_SIDE, LONGEST_SIDE))
            picture = ImageOps.exif_transpose(original).convert("RGBA")
    except Image.DecompressionBombError:
        raise _too_large() from None
    except UNREADABLE:
        raise not_a_picture() from None
    picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    # JPEG has no transparency, and would show it as black.
    on_white = Image.new("RGB", picture.size, "white")
    on_white.paste(picture, mask=picture)
    on_white.save(file := BytesIO(), "JPEG", quality=80, optimize=True)
    return file.getvalue()


def thumbnail_of(data: bytes) -> bytes | None:
    """Returns a small copy of a picture that `scaled` gave, or None if the picture itself serves as well."""
    from PIL import Image, ImageOps

    try:
        with Image.open(BytesIO(data), formats=FORMATS) as original:
            picture = ImageOps.exif_transpose(original).convert("RGBA" if original.has_transparency_data else "RGB")
    except UNREADABLE:
        return None
    picture.thumbnail((THUMBNAIL_SIDE, THUMBNAIL_SIDE))
    picture.save(file := BytesIO(), "PNG" if picture.mode == "RGBA" else "JPEG", quality=75, optimize=True)
    return file.getvalue() if file.tell() < len(data) / 2 else None


def _too_large() -> Refusal:
    return Refusal("original-too-large", "A picture may have 25 MB and 50 million pixels at most.")
