"""The app's templates. They escape all that they are given, unless it is our own drawing."""

from functools import cache
from urllib.parse import quote

import jinja2

from sheets.support import words
from sheets.support.assets import TEMPLATES
from sheets.view.entries.phrases import joined
from sheets.web.terms import plain

_FOLDER = TEMPLATES / "app"
STATIC = _FOLDER / "static"


def render(template: str, **variables: object) -> str:
    return _environment().get_template(f"{template}.html").render(variables)


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_FOLDER),
        undefined=jinja2.StrictUndefined,
        autoescape=True,
        auto_reload=False,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(
        counted=words.counted,
        capitalised=words.capitalised,
        one_line=words.one_line,
        printable=words.printable,
        mid_sentence=words.mid_sentence,
        with_article=words.with_article,
        plain=plain,
        joined=joined,
        as_id=lambda text: quote(text, safe="/"),
    )
    return environment
