"""Markdown as blocks. markdown-it-py reads it, and no HTML of the user's is ever passed on."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import dropwhile, groupby, takewhile
from textwrap import dedent
from typing import NamedTuple
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token

from sheets.model.mentions import with_names
from sheets.support import limits
from sheets.support.errors import UnusableFileError
from sheets.support.words import folded, one_line, without_controls
from sheets.view.blocks import (
    Alignment,
    Block,
    Code,
    Divider,
    Illustration,
    ListBlock,
    Naming,
    Quotation,
    Span,
    Subheading,
    TableBlock,
    Text,
)
from sheets.view.tags import TAG, tag_for

_SAFE_URL = re.compile("https?://|mailto:", re.IGNORECASE)
_ALIGNMENTS: dict[object, Alignment] = {"text-align:center": "centre", "text-align:right": "right"}
# Markdown wants angle brackets around a path with spaces, and would print it without them.
_PICTURE_PATH = re.compile(
    r"""(!\[[^\[\]]*\]\()([^()<>"\n]+\.(?:png|jpe?g))(?=\)| ")""", re.IGNORECASE
)
# Text from the web has no-break spaces, which would keep `#` or `-` from opening a block.
_MARKERS = re.compile(r"^[-+*#>0-9.) \xa0]+", re.MULTILINE)
# A word processor's bullets, of which the last two are from Word's symbol fonts.
_BULLET = re.compile(r"^([ \t]*)[•◦▪‣●○■\uf0b7\uf0a7]\s*")
_TIGHT_HEADING = re.compile(r"^(#{2,6}(?=[^#\s])|#(?=[A-Z][a-z]))")  # but not `#1` or `#tag`
_SPACES = re.compile(r"[^\S\xa0]+")
_DEEPEST = 2 * limits.NESTING  # a list and its item are a level each


class Source(NamedTuple):
    """Where a picture is to be found."""

    path: str
    line: int
    illustration: Illustration | None  # none if it is on the web, and so stays a link


class Document:
    def __init__(self, text: str, title: str, naming: Naming) -> None:
        self.sources: list[Source] = []
        self._mentions: list[Span] = []
        self._open_headings: list[str] = []
        self._line = 1

        def hold_place(entity_id: str, name: str) -> str:
            """With a tag, so that no name is ever read as Markdown."""
            self._mentions.append(Span(one_line(name), anchor=naming.anchors.get(entity_id, "")))
            return tag_for(len(self._mentions) - 1)

        text = with_names(_tidied(text), naming.names, naming.missing, hold_place)
        tokens = _parser().parse(_PICTURE_PATH.sub(r"\1<\2>", text))
        if any(token.level > _DEEPEST for token in tokens):
            raise UnusableFileError(f"nests lists or quotations over {limits.NESTING} deep.")
        # A file often opens with its own title, which the chapter has already.
        if tokens and tokens[0].type == "heading_open":
            opening = self._in_words(tokens[1].content)
            tokens = tokens[3:] if folded(opening) == folded(title) else tokens
        self.blocks = self._blocks(iter(tokens))

    def _blocks(self, tokens: Iterator[Token]) -> list[Block]:
        """Up to the token that closes whatever they are in."""
        blocks: list[Block] = []
        for token in tokens:
            if token.nesting < 0:
                break
            self._line = token.map[0] + 1 if token.map else self._line
            blocks += self._block(token, tokens)
        return blocks

    def _block(self, token: Token, rest: Iterator[Token]) -> Sequence[Block]:
        match token.type:
            case "inline":
                return self._inline(token.children or ())
            case "heading_open":
                return self._heading(token.tag, self._blocks(rest))
            case "bullet_list_open" | "ordered_list_open":
                start = int(token.attrs.get("start", 1)) if token.tag == "ol" else None
                items = takewhile(lambda each: each.type == "list_item_open", rest)
                return [ListBlock([self._blocks(rest) for _ in items], start)]
            case "blockquote_open":
                return [Quotation(self._blocks(rest))]
            case "table_open":
                return [self._table(rest)]
            case "fence":
                lines = self._in_words(token.content).expandtabs(4).splitlines()
                return [Code("\n".join(map(without_controls, lines)))]
            case "hr":
                return [Divider()]
        return self._blocks(rest) if token.nesting else []

    def _heading(self, tag: str, content: Sequence[Block]) -> list[Block]:
        """Depths count the headings above, since a screen reader expects none to be skipped."""
        texts = [each for each in content if isinstance(each, Text)]
        spans = [span for text in texts for span in text.spans if span.text != "\n"]
        pictures: list[Block] = [each for each in content if not isinstance(each, Text)]
        if not spans:
            return pictures
        self._open_headings = [each for each in self._open_headings if each < tag] + [tag]
        return [Subheading(len(self._open_headings), spans), *pictures]

    def _table(self, tokens: Iterator[Token]) -> TableBlock:
        alignments: list[Alignment] = []
        rows: list[list[list[Text | Illustration]]] = []
        while (token := next(tokens)).type != "table_close":
            if token.type == "tr_open":
                rows.append([])
                self._line = token.map[0] + 1 if token.map else self._line
            elif token.type == "th_open":
                alignments.append(_ALIGNMENTS.get(token.attrs.get("style"), "left"))
            elif token.type == "inline":
                rows[-1].append(self._inline(token.children or ()))
        return TableBlock(alignments, rows)

    def _inline(self, tokens: Sequence[Token]) -> list[Text | Illustration]:
        """A picture always stands on lines of its own."""
        blocks: list[Text | Illustration] = []
        for is_text, run in groupby(self._pieces(tokens), lambda each: isinstance(each, Span)):
            if not is_text:
                blocks += [each for each in run if isinstance(each, Illustration)]
            elif spans := _stripped([each for each in run if isinstance(each, Span)]):
                blocks.append(Text(spans))
        return blocks

    def _pieces(self, tokens: Sequence[Token]) -> Iterator[Span | Illustration]:
        styles = [Span("")]
        for token in tokens:
            style = styles[-1]
            if token.nesting > 0:
                styles.append(self._within(token, style))
            elif token.nesting < 0:
                styles.pop()
            elif token.type == "image":
                yield self._image(token, style)
            elif token.type in ("softbreak", "hardbreak"):
                self._line += 1
                yield Span("\n") if token.type == "hardbreak" else replace(style, text=" ")
            else:
                style = replace(style, code=token.type == "code_inline")
                yield from self._spans(token.content, style)

    def _within(self, token: Token, style: Span) -> Span:
        if token.type == "strong_open":
            return replace(style, bold=True)
        if token.type == "em_open":
            return replace(style, italic=True)
        address = str(token.attrs["href"])
        if _SAFE_URL.match(address):
            return replace(style, url=address)
        place = TAG.fullmatch(unquote(address))  # as in `[the port]([[s07]])`
        return replace(style, anchor=self._mention(place[1]).anchor) if place else style

    def _spans(self, text: str, style: Span) -> Iterator[Span]:
        for number, part in enumerate(TAG.split(text)):
            if number % 2:
                mention = self._mention(part)
                yield replace(style, text=mention.text, anchor=mention.anchor)
            elif words := without_controls(_SPACES.sub(" ", part)):
                yield replace(style, text=words)

    def _image(self, token: Token, style: Span) -> Span | Illustration:
        address = str(token.attrs["src"])
        parts = (" " if each.type == "softbreak" else each.content for each in token.children or ())
        alt = one_line(self._in_words("".join(parts)))
        if _SAFE_URL.match(address):
            self.sources.append(Source(address, self._line, None))
            return replace(style, text=alt or address, url=address)
        caption = one_line(self._in_words(str(token.attrs.get("title", "")))) or alt
        illustration = Illustration(alt or caption or "A picture", caption)
        self.sources.append(Source(unquote(address), self._line, illustration))
        return illustration

    def _in_words(self, text: str) -> str:
        return TAG.sub(lambda place: self._mention(place[1]).text, text)

    def _mention(self, number: str) -> Span:
        """A text may have those private characters of its own."""
        return self._mentions[int(number)] if int(number) < len(self._mentions) else Span("")


def _parser() -> MarkdownIt:
    options = {"html": False, "maxNesting": _DEEPEST + 2}
    parser = MarkdownIt("commonmark", options).enable("table").disable("code")  # indents are prose
    # One that it refused would print as typed, path and all. We choose which are links.
    parser.validateLink = lambda url: True  # type: ignore[method-assign]
    return parser


def _tidied(text: str) -> str:
    """What was meant as Markdown, made so line for line. Fenced code is left alone."""
    text = dedent(_MARKERS.sub(lambda markers: markers[0].replace("\xa0", " "), text))
    fences = [each.map for each in _parser().parse(text) if each.type == "fence" and each.map]
    code = {number for fence in fences for number in range(*fence)}
    lines = enumerate(text.split("\n"))
    return "\n".join(line if number in code else _tidied_line(line) for number, line in lines)


def _tidied_line(line: str) -> str:
    # Three spaces are enough to nest an item, and few enough to end the paragraph above it.
    line = _BULLET.sub(lambda bullet: f"{bullet[1].expandtabs(3)}- ", line)
    return _TIGHT_HEADING.sub(r"\1 ", line)


def _stripped(spans: list[Span]) -> list[Span]:
    """Without the spaces and breaks that stood beside a picture."""
    for strip in (str.lstrip, str.rstrip):
        spans = list(dropwhile(lambda span: not span.text.strip(), spans))
        spans = [replace(first, text=strip(first.text)) for first in spans[:1]] + spans[1:]
        spans.reverse()
    return spans
