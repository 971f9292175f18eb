"""A chapter's blocks as Markdown again: with names for mentions, and with no HTML or file names."""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from urllib.parse import quote

from markupsafe import Markup

from sheets.documents.blog.escaping import for_markdown
from sheets.view import blocks
from sheets.view.blocks import Block, Illustration, Span, Spans, words_in

_ALIGNMENTS = {"left": ":--", "centre": ":-:", "right": "--:"}
_TITLE_LEVEL, _LOWEST_LEVEL = 2, 6
# Nothing can be escaped inside code, so what a table or a site generator would obey is not code.
_UNSAFE_IN_A_BLOCK = re.compile(r"\{[{%]|```")
_UNSAFE_IN_A_LINE = re.compile(r"\{[{%]|[`|]")
_NO_SPACE = "&#8203;"  # parts two runs of asterisks


class MarkdownWriter:
    def __init__(self, address_of: Callable[[Illustration], str]) -> None:
        self._address_of = address_of

    def write(self, content: Sequence[Block]) -> Markup:
        return Markup("\n\n".join(map(self._block, content)))

    def _block(self, block: Block) -> str:
        match block:
            case blocks.Text(spans):
                return _spans(spans)
            case blocks.Subheading(depth, spans):
                return f"{'#' * min(_TITLE_LEVEL + depth, _LOWEST_LEVEL)} {_spans(spans)}"
            case blocks.ListBlock():
                return self._list(block)
            case blocks.Quotation(quoted):
                return "> " + str(self.write(quoted)).replace("\n", "\n> ")
            case blocks.Code(text):
                is_safe = not _UNSAFE_IN_A_BLOCK.search(text)
                return f"```\n{text}\n```" if is_safe else for_markdown(text)
            case blocks.Divider():
                return "***"
            case blocks.TableBlock(alignments, rows):
                lines = [list(map(self._cell, row)) for row in rows]
                lines.insert(1, [_ALIGNMENTS[each] for each in alignments])
                return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)
        caption = f"\n\n*{for_markdown(block.caption)}*" if block.caption else ""
        return self._image(block) + caption

    def _list(self, listing: blocks.ListBlock) -> str:
        items = []
        for number, item in enumerate(listing.items, listing.start or 0):
            marker = "- " if listing.start is None else f"{number}. "
            indent = " " * len(marker)
            items.append(marker + str(self.write(item)).replace("\n", f"\n{indent}"))
        return "\n".join(items)

    def _cell(self, content: Sequence[blocks.Text | Illustration]) -> str:
        return " ".join(
            _spans(each.spans) if isinstance(each, blocks.Text) else self._image(each)
            for each in content
        )

    def _image(self, illustration: Illustration) -> str:
        return f"![{for_markdown(illustration.alt)}]({self._address_of(illustration)})"


def _spans(spans: Spans) -> str:
    parts = []
    for url, linked in groupby(spans, lambda span: span.url):
        words = _emphasised(linked)
        parts.append(f"[{words}]({quote(url, safe='%/:?#@&=+,;~')})" if url else words)
    return "".join(parts)


def _emphasised(spans: Iterable[Span]) -> str:
    text = ""
    for (stars, is_code), group in groupby(spans, _style_of):
        words = words_in(list(group))
        core = words.strip()
        before, _, after = words.partition(core) if core else (words, "", "")
        if is_code and core and not _UNSAFE_IN_A_LINE.search(core):
            core = f"{stars}`{core}`{stars}"
        elif core:
            core = f"{stars}{for_markdown(core)}{stars}"
        if stars and not before and text.endswith("*"):
            before = _NO_SPACE
        text += before.replace("\n", "  \n") + core + after.replace("\n", "  \n")
    return text


def _style_of(span: Span) -> tuple[str, bool]:
    return "**" * span.bold + "*" * span.italic, span.code
