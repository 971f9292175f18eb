"""A PDF's structure tree, read back as a screen reader would meet it."""

import re
from collections import defaultdict
from dataclasses import dataclass, field

_INK = {b"Tj", b"f", b"S", b"B", b"Do"}


@dataclass
class Element:
    role: str
    attributes: dict
    alt: str
    kids: list = field(default_factory=list)  # elements, and the text of its own ink
    pages: set = field(default_factory=set)
    annotation: dict | None = None

    @property
    def children(self):
        return [kid for kid in self.kids if isinstance(kid, Element)]

    @property
    def spoken(self):
        """Nothing is put between the runs: any space has to be in the PDF."""
        if self.alt:
            return f"[{self.alt}] "
        return "".join(kid if isinstance(kid, str) else kid.spoken for kid in self.kids)

    @property
    def text(self):
        return " ".join(self.spoken.split())

    def all(self, *roles):
        """Itself and all below it in reading order, or only those with these roles."""
        found = [self] if not roles or self.role in roles else []
        return found + [each for child in self.children for each in child.all(*roles)]


def tree_of(pdf):
    """It also insists that the tree, the pages and the parent tree agree with one another."""
    return _Reader(pdf.reader).read()


class _Reader:
    def __init__(self, reader):
        self.root = reader.root_object["/StructTreeRoot"]
        self.owners = {}
        for leaf in self.root["/ParentTree"]["/Kids"]:
            keys, owners = leaf["/Nums"][::2], leaf["/Nums"][1::2]
            assert leaf["/Limits"] == [keys[0], keys[-1]]
            self.owners |= zip(keys, owners, strict=True)
        assert list(self.owners) == list(range(self.root["/ParentTreeNextKey"]))
        self.pages = {page.indirect_reference.idnum: page for page in reader.pages}
        self.unread_ink = {number: _marked_text(page) for number, page in self.pages.items()}
        self.unread_links = {
            link.idnum for page in reader.pages for link in page.get("/Annots", ())
        }

    def read(self):
        document = self.element(self.root["/K"], self.root)
        assert not any(self.unread_ink.values())
        assert not self.unread_links
        return document

    def element(self, source, parent):
        assert source.raw_get("/P") == parent.indirect_reference
        element = Element(source["/S"][1:], source.get("/A", {}), source.get("/Alt", ""))
        for kid in [each.get_object() for each in source["/K"]]:
            if isinstance(kid, int):
                self.ink(element, source, source.raw_get("/Pg").idnum, kid)
            elif kid.get("/Type") == "/MCR":
                self.ink(element, source, kid.raw_get("/Pg").idnum, kid["/MCID"])
            elif kid.get("/Type") == "/OBJR":
                element.annotation = kid["/Obj"]
                assert kid.raw_get("/Obj") in source["/Pg"]["/Annots"]
                assert self.owners[element.annotation["/StructParent"]] == source.indirect_reference
                self.unread_links.remove(kid.raw_get("/Obj").idnum)
            else:
                element.kids.append(self.element(kid, source))
                element.pages |= element.kids[-1].pages
        return element

    def ink(self, element, source, page, mcid):
        assert self.owners[self.pages[page]["/StructParents"]][mcid] == source.indirect_reference
        element.kids.append(self.unread_ink[page].pop(mcid))
        element.pages.add(page)


def _marked_text(page):
    """The text in each bracket. All ink must be in one, and none may be in another."""
    letters = {name: _letters(font) for name, font in page["/Resources"]["/Font"].items()}
    texts, owner, font = defaultdict(str), None, None
    for operands, verb in page.get_contents().operations:
        if verb in (b"BMC", b"BDC"):
            assert owner is None
            owner = operands[1]["/MCID"] if verb == b"BDC" else operands[0]
            texts[owner] += ""
        elif verb == b"EMC":
            assert owner is not None
            owner = None
        elif verb == b"Tf":
            font = letters[operands[0]]
        elif verb in _INK:
            assert owner is not None
        if verb == b"Tj":
            texts[owner] += "".join(font[code] for code in operands[0].original_bytes)
    assert owner is None
    texts.pop("/Artifact", None)
    return texts


def _letters(font):
    pairs = font["/ToUnicode"].get_data().decode().split("beginbfchar")[1]
    return {
        int(code, 16): bytes.fromhex(letter).decode("utf-16-be")
        for code, letter in re.findall(r"<(\w+)> <(\w+)>", pairs)
        if int(letter, 16)  # the rest are .notdef, which nothing may show
    }
