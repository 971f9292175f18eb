"""Making books from content, and reading their pages back."""

import io
from collections import defaultdict

from PIL import Image

from sheets.layout.book.binding import Book
from sheets.layout.book.content import Section
from sheets.layout.book.paper import PAPERS
from sheets.layout.book.style.cascade import Styles
from sheets.layout.scene import Group, Tag, Text
from sheets.render.pdf import render_pdf
from tests.drawings import THEME
from tests.pdfs import Pdf


def book_of(*elements, paper="a5"):
    return Book(Styles(THEME["print"], PAPERS[paper]), "Title", "Subtitle", [Section(elements)])


def scenes(book):
    return [book.page(number) for number in range(1, len(book) + 1)]


def pdf_of(book, folder):
    path = folder / "book.pdf"
    path.write_bytes(render_pdf(scenes(book), book.theme.fonts, title="", anchors=book.anchors))
    return Pdf(path)


def walk(nodes, x=0, y=0, tags=()):
    """Each node, with its origin on the page and the tags around it."""
    for node in nodes:
        yield node, x, y, tags
        if isinstance(node, Group):
            yield from walk(node.children, x + node.x, y + node.y, tags)
        elif isinstance(node, Tag):
            yield from walk(node.children, x, y, (*tags, node))


def body_of(scene):
    """The same, without the decoration."""
    return [each for each in walk(scene.nodes) if all(tag.role != "Artifact" for tag in each[3])]


def read_by_tags(book):
    """The text as a screen reader would meet it: an element's parts are joined by their key."""
    children = defaultdict(dict)
    for scene in scenes(book):
        for node, _, _, tags in body_of(scene):
            parent = tags[-1].key if tags else None
            if isinstance(node, Tag) and node.role != "Artifact":
                children[parent][node.key] = node.key
            elif isinstance(node, Text):
                children[parent][object()] = node.text

    def read(key):
        parts = children[key].values()
        return " ".join(part if isinstance(part, str) else read(part) for part in parts)

    return read(None).split()


def image_file(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def blank_png(width, height):
    return image_file(Image.new("L", (width, height)))
