"""Names that people spell a little differently."""

import unicodedata


def fold(text: str) -> str:
    """What is left of a name without its case, accents, spaces and punctuation: "Fire Power" is "firepower"."""
    return "".join(letter for letter in unicodedata.normalize("NFKD", text.casefold()) if letter.isalnum())
