"""A chapter's blocks as HTML, in which all of the user's text is escaped."""

from collections.abc import Callable, Sequence
from itertools import groupby

from markupsafe import Markup

from sheets.documents.blog.escaping import for_html
from sheets.view import blocks
from sheets.view.blocks import Block, Illustration, Span, Spans

_ALIGNMENTS = {"left": "left", "centre": "center", "right": "right"}
_TITLE_LEVEL, _LOWEST_LEVEL = 2, 6


class HtmlWriter:
    def __init__(self, address_of: Callable[[Illustration], str], has_anchors: bool) -> None:
        """Mentions are links only where what they name has an anchor to lead to."""
        self._address_of = address_of
        self._has_anchors = has_anchors

    def write(self, content: Sequence[Block]) -> Markup:
        return Markup("\n".join(map(self._block, content)))

    def _block(self, block: Block) -> str:
        match block:
            case blocks.Text(spans):
                return f"<p>{self._spans(spans)}</p>"
            case blocks.Subheading(depth, spans):
                tag = f"h{min(_TITLE_LEVEL + depth, _LOWEST_LEVEL)}"
                return f"<{tag}>{self._spans(spans)}</{tag}>"
            case blocks.ListBlock(items, start):
                lines = "".join(f"<li>{self._close_set(item)}</li>\n" for item in items)
                if start is None:
                    return f"<ul>\n{lines}</ul>"
                return f'<ol start="{start}">\n{lines}</ol>'
            case blocks.Quotation(quoted):
                return f"<blockquote>\n{self.write(quoted)}\n</blockquote>"
            case blocks.Code(text):
                return _scrolling(f"<pre><code>{for_html(text)}</code></pre>")
            case blocks.Divider():
                return "<hr>"
            case blocks.TableBlock():
                return _scrolling(self._table(block))
        caption = f"<figcaption>{for_html(block.caption)}</figcaption>" if block.caption else ""
        return (
            f'<figure><img src="{self._address_of(block)}" alt="{for_html(block.alt)}" '
            f'loading="lazy" style="max-width: 100%; height: auto;">{caption}</figure>'
        )

    def _close_set(self, content: Sequence[Block]) -> str:
        """In an item or a cell, the first words need no paragraph."""
        match content:
            case [blocks.Text(spans), *rest]:
                return self._spans(spans) + str(self.write(rest))
        return self.write(content)

    def _table(self, table: blocks.TableBlock) -> str:
        rows = []
        for number, row in enumerate(table.rows):
            tag = "td" if number else "th"
            cells = "".join(
                f'<{tag} style="text-align: {_ALIGNMENTS[align]};">{self._close_set(cell)}</{tag}>'
                for align, cell in zip(table.alignments, row, strict=True)
            )
            rows.append(f"<tr>{cells}</tr>\n")
        header = f"<thead>{rows[0]}</thead>\n" if any(table.rows[0]) else ""
        return f"<table>\n{header}<tbody>\n{''.join(rows[1:])}</tbody>\n</table>"

    def _spans(self, spans: Spans) -> str:
        parts = []
        for link, group in groupby(spans, self._link_of):
            words = "".join(map(_styled, group))
            parts.append(f'<a href="{for_html(link)}">{words}</a>' if link else words)
        return "".join(parts)

    def _link_of(self, span: Span) -> str:
        return span.url or (f"#{span.anchor}" if span.anchor and self._has_anchors else "")


def _scrolling(html: str) -> str:
    """So that what can't wrap doesn't widen a phone's whole page."""
    return f'<div style="overflow: auto;">{html}</div>'


def _styled(span: Span) -> str:
    html = "<br>" if span.text == "\n" else str(for_html(span.text))
    for tag, applies in (("code", span.code), ("em", span.italic), ("strong", span.bold)):
        html = f"<{tag}>{html}</{tag}>" if applies else html
    return html
