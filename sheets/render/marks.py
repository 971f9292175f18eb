"""Marked content: the brackets in a page's operators that say whose ink is whose."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from sheets.render.structure import Element, Structure

ARTIFACT = Element("Artifact", None)  # the owner of all decoration, which is in no tree


class Marks:
    """A bracket opens when ink needs it, and stays open for as long as the owner is the same."""

    def __init__(self, structure: Structure, write: Callable[[str], None], tagged: bool) -> None:
        self.is_sealed = not tagged  # so that tags are ignored, and no bracket opens or closes
        self._structure = structure
        self._write = write
        self._owner: Element | None = None

    def open(self, owner: Element) -> None:
        if self.is_sealed or owner is self._owner:
            return
        self.close()
        self._write("/Artifact BMC" if owner is ARTIFACT else self._structure.mark(owner))
        self._owner = owner

    def close(self) -> None:
        if self._owner is not None and not self.is_sealed:
            self._write("EMC")
            self._owner = None

    @contextmanager
    def sealed(self, owner: Element) -> Iterator[None]:
        """All that is drawn meanwhile has this one owner."""
        self.open(owner)
        was_sealed, self.is_sealed = self.is_sealed, True
        yield
        self.is_sealed = was_sealed
