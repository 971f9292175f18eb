"""The view's phrases and facts as runs and lists, with page references."""

from collections.abc import Iterable, Sequence

from sheets.layout.book.chapters.common import (
    DOT,
    joined,
    secret_label,
    secret_runs,
    typed_runs,
)
from sheets.layout.book.chapters.context import Context
from sheets.layout.book.content import DefinitionList, Element, Inline, Paragraph, Run, Stack
from sheets.view.entries.phrases import Fact
from sheets.view.types import FactionView, Named, Phrase, SystemView


class Passage:
    """Words that are read together, and so give each page reference once."""

    def __init__(
        self, context: Context, here: Named | None = None, bold_places: bool = False
    ) -> None:
        """Nothing that is printed with `here` needs a page reference."""
        self._context = context
        self._bold_places = bold_places
        self._referred_to: set[Named | None] = {here}
        if isinstance(here, SystemView):
            self._referred_to.update(here.people, here.jobs)

    def runs(self, phrase: Phrase) -> list[Inline]:
        runs: list[Inline] = []
        for part in phrase:
            if isinstance(part, str):
                runs.append(part)
            elif part.target in self._referred_to and not part.always_paged:
                runs.append(part.text)
            else:
                self._referred_to.add(part.target)
                is_bold = self._bold_places and isinstance(part.target, SystemView)
                runs.append(Run(part.text, link=part.target.key, is_bold=is_bold))
                if not isinstance(part.target, FactionView):  # they are named on every page
                    runs += self._context.page_after(part.target)
        return runs

    def line(self, phrases: Iterable[Phrase]) -> list[Inline]:
        return joined(map(self.runs, phrases), DOT)

    def text(self, phrase: Phrase, style: str = "") -> Stack:
        return typed_runs(self.runs(phrase), style)

    def facts(self, facts: Sequence[Fact], style: str = "entry-facts") -> list[Element]:
        """Any without a label come first, at full width."""
        elements: list[Element] = [self.text(fact.phrase) for fact in facts if not fact.label]
        items = [([_label(fact)], self.text(fact.phrase)) for fact in facts if fact.label]
        return [*elements, DefinitionList(items, style)] if items else elements

    def paragraphs(self, facts: Sequence[Fact], style: str = "") -> list[Element]:
        """One for each, with its label run in. A secret is signed in place of its label."""
        return [typed_runs(self._run_in(fact), style) for fact in facts]

    def run_on(self, facts: Sequence[Fact]) -> Element:
        return typed_runs(joined(map(self._run_in, facts), " "))

    def _run_in(self, fact: Fact) -> list[Inline]:
        runs = self.runs(fact.phrase)
        if fact.label not in ("", "Secret"):
            runs.insert(0, Run(f"{fact.label}\u00a0\u00a0", "run-in"))
        return secret_runs(runs) if fact.secret else runs

    def about(self, phrases: Sequence[Phrase]) -> list[Element]:
        return [Paragraph(self.line(phrases), "about")] if phrases else []


def linked(phrase: Phrase) -> list[Inline]:
    """With no page references, where there is no room for them."""
    return [
        part if isinstance(part, str) else Run(part.text, link=part.target.key) for part in phrase
    ]


def _label(fact: Fact) -> Run:
    return secret_label(fact.label) if fact.secret else Run(fact.label, "label")
