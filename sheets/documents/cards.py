"""Cards, in the format that their file's name calls for."""

from collections.abc import Sequence
from pathlib import PurePath

from msgspec.structs import replace

from sheets.documents.output import OutputFile
from sheets.layout.cards.face import Faces
from sheets.layout.cards.pages import card_pages, card_picture
from sheets.layout.theme import theme_for
from sheets.model.records import PrintOptions
from sheets.render.pdf import render_pdf
from sheets.render.png import pixel_size, render_png
from sheets.render.svg import render_svg
from sheets.support.words import abridged, counted
from sheets.view.cards import Card
from sheets.view.types import SectorView

_PIXELS_PER_POINT = 4.25  # a card is sharp across the whole width of a phone
_NAMED_IN_TITLE = 4


def cards_file(
    view: SectorView, cards: Sequence[Card], printing: PrintOptions, name: str
) -> OutputFile:
    theme = theme_for(replace(printing, press=False))
    faces = Faces(view, theme)
    names = abridged(list(dict.fromkeys(card.name for card in cards)), _NAMED_IN_TITLE)
    title = f"{names}: for the {view.audience}"
    what = counted(len(cards), "card")
    match PurePath(name).suffix.lower():
        case ".pdf":
            pages, anchors = card_pages(faces, cards, printing.paper)
            content = render_pdf(
                pages, theme.fonts, title=title, subject=view.title, anchors=anchors
            )
            what += f" on {counted(len(pages), 'sheet')}" if len(cards) > 1 else ", a postcard"
        case ".png":
            scene = card_picture(faces, cards, printing.paper, title)
            content = render_png(scene, theme.fonts, _PIXELS_PER_POINT)
            what += ", {} × {} pixels".format(*pixel_size(scene, _PIXELS_PER_POINT))
        case _:
            scene = card_picture(faces, cards, printing.paper, title)
            content = render_svg(scene, theme.fonts).encode()
    whose = "secrets too" if view.for_referee else "safe to give away"
    return OutputFile(name, content, f"{what}: {whose}")
