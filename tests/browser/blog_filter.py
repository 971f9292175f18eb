"""A stand-in for what a blog does to pasted HTML.

It allows part of what WordPress 5 lets an author post (`wp-includes/kses.php`), and nothing more.
"""

import re
from html import escape
from html.parser import HTMLParser

_PLAIN_TAGS = "p br hr div h2 h3 h4 h5 h6 em strong code pre blockquote ul li figure figcaption"
_TABLE_TAGS = "table thead tbody tr th td"
_ATTRIBUTES = dict.fromkeys(f"{_PLAIN_TAGS} {_TABLE_TAGS}".split(), ()) | {
    "a": ("href",),
    "img": ("src", "alt", "width", "height"),
    "ol": ("start",),
}
_RULE = re.compile(
    r"(?:^|;)\s*((?:width|max-width|height|overflow|text-align):[^;()\\&=}]*)(?=;|$)"
)


def filtered(html):
    """The HTML that is left, and the names of the tags and attributes that were taken out."""
    parser = _Filter()
    parser.feed(html)
    parser.close()
    return "".join(parser.kept), parser.removed


class _Filter(HTMLParser):
    def __init__(self):
        super().__init__()
        self.kept, self.removed = [], set()

    def handle_starttag(self, tag, attributes):
        if tag not in _ATTRIBUTES:
            self.removed.add(tag)
            return
        self.kept.append(f"<{tag}")
        for name, value in attributes:
            if name == "style":
                self.kept.append(f' style="{escape(";".join(_RULE.findall(value)))}"')
            elif name in _ATTRIBUTES[tag] and not value.startswith("data:"):
                self.kept.append(f' {name}="{escape(value)}"')
            else:
                self.removed.add(name)
        self.kept.append(">")

    def handle_endtag(self, tag):
        if tag in _ATTRIBUTES:
            self.kept.append(f"</{tag}>")

    def handle_data(self, data):
        self.kept.append(escape(data))
