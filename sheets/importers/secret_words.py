"""The words with which people mark something as not for the players."""

import re

REFEREE = "gms?|dms?|ref|referees?|keeper|game.?master"
HIDDEN = "hidden|hide|secrets?|secretly|secrecy|private|concealed|classified|spoilers?"

_PRIVATE = re.compile(rf"\b(?:{REFEREE}|{HIDDEN}|not for (?:players|pcs))\b")
_ALONE = re.compile(
    rf"""\W* (?: hidden (?:\ from\ (?:the\ )?(?:players|party|pcs))?
               | secret
               | (?:un|not\ )(?:discovered|revealed)
               | not\ for\ players
               | (?:{REFEREE}) (?:(?:\ eyes)?[ -]only)?
             ) \W*""",
    re.IGNORECASE | re.VERBOSE,
)
# A "secret police" is part of the setting. These speak from outside it.
_ASIDE = re.compile(
    rf"""\b(?:referee|players|(?:{REFEREE})[ -]only)\b
    | \b(?-i:(?:GM|DM|PCs|SECRET|HIDDEN)\b(?!\ ?[-+]?\d|\ [A-Z]{{2}}))  # not DM+2, HIDDEN VALE
    | \b(?:{REFEREE}|{HIDDEN}) (?:\ notes?)? (?::|\ [-–—]\ )         # Secret: he lies
    | [(\[] [^()\[\]]{{0,40}} \b(?:{REFEREE}|{HIDDEN})\b             # (a hidden moon)
    | \ [-–—]\ (?:hidden|secret)$
    | \|\|                                                           # a spoiler, in chat
    """,
    re.IGNORECASE | re.VERBOSE,
)


def words_of(heading: str) -> str:
    apart = re.sub("(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})", " ", heading[:60])
    return " ".join(re.findall(r"[^\W\d_]+", apart.casefold()))


def is_private(heading: str) -> bool:
    """Whether a few words, such as a heading, have any such word among them."""
    return bool(_PRIVATE.search(words_of(heading)))


def is_a_mark(text: str) -> bool:
    """Whether it says just `Hidden`, `GM only` or the like."""
    return bool(_ALONE.fullmatch(text[:60]))


def has_an_aside(text: str) -> bool:
    """Whether prose has a part like `GM: he lies` or `(hidden moon)`."""
    return is_a_mark(text) or bool(_ASIDE.search(text))
