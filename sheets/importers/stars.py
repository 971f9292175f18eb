"""Stars as astronomers and gamers type them: `G2V`, `F7 V BD M3 V`, `sdM1`, `red dwarf`."""

import re
from collections.abc import Iterator

from sheets.model.records import Star
from sheets.rules.schema import Rules

_SEPARATOR = re.compile(r"[+;&|\n]|(?<!\d),|,(?!\d)|\band\b", re.IGNORECASE)
_LUMINOSITY = r"VII|VI|IV|V|III|II|I(?:ab|a|b)?|D(?![a-z]|\d)"
_SUBCLASS = r"\d(?:[.,]\d{1,2})?"
_SPECTRUM = re.compile(
    rf"""
    (?: (?P<code>BD|BH|NS|PSR)
      | (?P<white_dwarf>
          WD | (?!(?-i:d[OBAFGKM]))D[OBAFGKMCQZX](?-i:[OBACQZHPV]{{0,2}})(?:\d{{1,2}}(?:\.\d)?)?
        )
      | (?P<prefix>[eu]?sd|sg|[dg])?
        (?P<letter>W[NCOR]?|C(?:-[RNJH])?|[OBAFGKMRNSXLTY])[ ]?(?P<digit>{_SUBCLASS})
        (?:[/-][OBAFGKM]?{_SUBCLASS})?      # F5/F6V is one star, somewhere between the two
        [:emnp]{{0,3}}
        (?:[ ]?(?P<luminosity>{_LUMINOSITY})(?:[/-](?:{_LUMINOSITY}))?)?
        (?:var|comp|pec|[:.abefhkmnpsw]){{0,8}}      # peculiarities
      | (?P<dwarf>D)
    )(?![^\s/)\]])
    """,
    re.IGNORECASE | re.VERBOSE,
)
_WORD = re.compile(r"[^\s/()\[\]*]+")
# With no digit: `K`, `M III`, and the catalogues' `dM`, `Am`, `M:`, `K:...` and `k-m`.
_CLASS_ALONE = re.compile(
    rf"""(?-i:(?P<prefix>sd|d|g)(?=[A-Z]))? (?P<letter>[OBAFGKM]) (?:[ /][OBAFGKM])?
    [ ]?(?P<luminosity>{_LUMINOSITY})? (?-i:[:.emnp]{{0,6}})""",
    re.IGNORECASE | re.VERBOSE,
)
_FILLERS = ("star", "sun", "type", "class")

_CODES = {"BD": "brown-dwarf", "BH": "black-hole", "NS": "neutron-star", "PSR": "pulsar"}
_BY_LUMINOSITY = {
    **dict.fromkeys(("IA", "IAB", "IB", "I", "II", "SG"), "supergiant"),
    **dict.fromkeys(("III", "G"), "giant"),
    "IV": "sub-giant",
    **dict.fromkeys(("VI", "SD", "ESD", "USD"), "sub-dwarf"),
    **dict.fromkeys(("VII", "D"), "dwarf"),
}
_BY_LETTER = {**dict.fromkeys("LTY", "brown-dwarf"), "C": "carbon-star"}
_COLOURS = {
    "bluewhite": "B",
    "yellowwhite": "F",
    "orangered": "M",
    "blue": "O",
    "white": "A",
    "yellow": "G",
    "orange": "K",
    "red": "M",
}


class StarReader:
    """A star comes back with no class, or a letter alone, where the user gave no more."""

    def __init__(self, rules: Rules, in_traveller: bool = False) -> None:
        self._rules = rules
        self._in_traveller = in_traveller
        self._kinds = {
            _squeezed(name): kind_id
            for kind_id, kind in rules.stars.items()
            for name in (kind.label, kind_id)
        }

    def read(self, text: str) -> tuple[list[Star], list[str]]:
        """The stars, and the words that could not be read."""
        stars, unread = [], []
        for part in filter(None, (" ".join(part.split()) for part in _SEPARATOR.split(text))):
            in_words = self._in_words(part)
            for found in [in_words] if in_words else _spectra(part):
                if isinstance(found, Star):
                    stars.append(self._in_its_own_terms(found))
                else:
                    unread.append(found)
        if stars and unread:
            described = self._in_words(" ".join(unread))
            if described and len(stars) == 1:  # "G2 giant" and "G2V (yellow)" are one star
                return [self._as_described(stars[0], described)], []
        return stars, unread

    def _in_its_own_terms(self, star: Star) -> Star:
        """Traveller's `D` and `VII` are dead stars, where our own tables' dwarfs are living."""
        if self._in_traveller and star.kind == "dwarf" and star.spectrum:
            return Star(kind="white-dwarf", spectrum=star.spectrum)
        return star

    def _in_words(self, part: str) -> Star | None:
        words = " ".join(w for w in re.split("[ -]", part) if w.casefold() not in _FILLERS)
        if words.upper() not in _CODES and (match := _CLASS_ALONE.fullmatch(words)):
            typed = part if "-" in part and len(words) == len(part) else words
            return Star(kind=_kind(match), spectral_class=match["letter"].upper(), spectrum=typed)
        phrase = _squeezed(part)
        if phrase in self._kinds:
            return Star(kind=self._kinds[phrase])
        for colour, letter in _COLOURS.items():
            if phrase.startswith(colour):
                kind = self._kinds.get(phrase.removeprefix(colour) or "mainsequence", "")
                if kind and self._rules.stars[kind].classes:
                    return Star(kind=kind, spectral_class=letter)
        return None

    def _as_described(self, star: Star, described: Star) -> Star:
        says_nothing_more = star.spectrum.upper() == star.spectral_class
        if says_nothing_more and self._rules.stars[described.kind].classes:
            star.kind = described.kind
        return star


def _squeezed(phrase: str) -> str:
    return "".join(word for word in re.findall(r"\w+", phrase.casefold()) if word not in _FILLERS)


def _spectra(part: str) -> Iterator[Star | str]:
    position = 0
    while word := _WORD.search(part, position):
        match = _SPECTRUM.match(part, word.start())
        yield _star(match) if match else word[0]
        position = (match or word).end()


def _star(match: re.Match[str]) -> Star:
    typed = match[0]
    if match["code"]:
        return Star(kind=_CODES[typed.upper()], spectrum=typed)
    if not match["letter"]:
        return Star(kind="dwarf" if match["dwarf"] else "white-dwarf", spectrum=typed)
    letter = match["letter"][0].upper()
    if letter in _BY_LETTER:
        return Star(kind=_BY_LETTER[letter], spectrum=typed)
    spectral_class = f"{letter}{int(match['digit'][0])}"
    return Star(kind=_kind(match), spectral_class=spectral_class, spectrum=typed)


def _kind(match: re.Match[str]) -> str:
    # Before the class, `d` is the astronomers' dwarf: a star of the main sequence.
    prefix = (match["prefix"] or "").upper()
    luminosity = (match["luminosity"] or ("" if prefix == "D" else prefix)).upper()
    return _BY_LUMINOSITY.get(luminosity, "main-sequence")
