"""No page of the booklet says one thing twice with only the names and numbers changed."""

import re
from collections import Counter

import pytest

import sheets
from sheets.model.mentions import names_in, resolved
from sheets.model.tree import records_in
from sheets.view.sector import view_of
from tests.generator.lore.samples import prose_in, sentences
from tests.pdfs import Pdf
from tests.sectors import rolled

FEWEST_WORDS = 6
WORD = re.compile(r"[^\W_]+")
PAGE_REFERENCE = re.compile(r" p\. \d+")
# The rolled keys that can hold no mention.
PLAIN_KEYS = ("survey", "outpost", "habitats", "description", "anomaly", "ecology", "port")


def rolled_sentences(sector):
    named = resolved(sector, names_in(sector))
    # News is for the log and the news-sheet, once its step has happened.
    texts = [text for key, text in prose_in(named) if key != "effect.news"]
    texts += [getattr(record, key, "") for record in records_in(named) for key in PLAIN_KEYS]
    texts += [system.summary for system in view_of(sector, "referee").systems]
    return {sentence for text in texts for sentence in sentences(text) or [text]}


def masker(sector):
    """Gives a text's words, with a nought for each name and number."""
    worlds = [orbit for system in sector.systems for orbit in system.orbits]
    names = [each.name for each in (*sector.places, *sector.factions, *sector.people, *worlds)]
    bare = sorted((name.removeprefix("The ") for name in names), key=len, reverse=True)
    variable = re.compile(rf"\b(?:[Tt]he )?(?:{'|'.join(map(re.escape, bare))})\b|\d[\d,]*")
    return lambda text: tuple(WORD.findall(variable.sub("0", text).lower()))


def printed_on(page, patterns):
    """Each time that a pattern stands in the page's words."""
    for start in range(len(page)):
        for pattern in patterns.get(page[start : start + FEWEST_WORDS], ()):
            if page[start : start + len(pattern)] == pattern:
                yield " ".join(pattern)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("rules", "systems"), [("frontier", 40), ("pulp", 16)])
def test_no_sentence_pattern_stands_twice_on_a_page(tmp_path, rules, systems, seed):
    sector = rolled(f"variety {seed}", rules=rules, systems=systems)
    sheets.build(sector, tmp_path)
    masked = masker(sector)
    patterns = {}  # by their opening words
    for words in set(map(masked, rolled_sentences(sector))):
        if len(words) >= FEWEST_WORDS:
            patterns.setdefault(words[:FEWEST_WORDS], []).append(words)

    pages = Pdf(tmp_path / "referee/booklet.pdf").pages
    said = Counter(
        (number, pattern)
        for number, page in enumerate(pages, 1)
        for pattern in printed_on(masked(PAGE_REFERENCE.sub("", page)), patterns)
    )
    sought = {" ".join(words) for each in patterns.values() for words in each}
    assert len({pattern for _, pattern in said}) > 0.95 * len(sought)
    assert [each for each, times in said.items() if times > 1] == []
