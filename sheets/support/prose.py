"""Sentences, from the Jinja2 macros in `templates/prose`."""

from functools import lru_cache
from typing import Any

import jinja2

from sheets.support import words
from sheets.support.assets import TEMPLATES


@lru_cache(maxsize=16)
def _macros(template: str) -> Any:
    # The result is plain text, which each back end escapes for itself.
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES / "prose"),
        undefined=jinja2.StrictUndefined,
        autoescape=False,
        optimized=False,  # which saves more in compiling than it costs in running
    )
    environment.filters.update(
        counted=words.counted, listed=words.listed, capitalised=words.capitalised
    )
    return environment.get_template(f"{template}.j2").module


def say(template: str, macro: str, **facts: object) -> str:
    """One paragraph: a macro's output, with its line breaks and indents closed up."""
    return " ".join(getattr(_macros(template), macro)(**facts).split())


def say_each(template: str, macro: str, **facts: object) -> list[str]:
    """The wordings of a macro that has one on each line."""
    lines = getattr(_macros(template), macro)(**facts).split("\n")
    return [" ".join(line.split()) for line in lines if line.strip()]
