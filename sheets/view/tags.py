"""A number that stands in a text for a while, between characters for private use."""

import re

_OPEN, _CLOSE = "\ue000", "\ue001"
TAG = re.compile(f"{_OPEN}([0-9]{{1,6}}){_CLOSE}")


def tag_for(number: int) -> str:
    return f"{_OPEN}{number}{_CLOSE}"
