"""The form in which card names are compared."""

import re
import unicodedata

_PLAIN = str.maketrans({"’": "'", "‘": "'", "“": '"', "”": '"', "æ": "ae", "®": ""})


def name_key(name: str) -> str:
    """The name without case, accents, curly quotes or the spacing of its slashes."""
    key = name.casefold()
    if not key.isascii():
        letters = unicodedata.normalize("NFKD", key.translate(_PLAIN))
        key = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return re.sub(r" ?/+ ?", " // ", " ".join(key.split()))
