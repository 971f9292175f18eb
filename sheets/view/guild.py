"""The guild that issues the pilot's guide, and its voice."""

from sheets.support.dice import Dice
from sheets.support.prose import say_each
from sheets.view.types import SectorView


def guild_of(view: SectorView) -> str:
    """As it is written inside a sentence."""
    return guide_text(view, "guild")


def guide_text(view: SectorView, topic: str, turn: int = 0, **facts: object) -> str:
    """One of a topic's wordings. The choice is keyed on the sector's name, which is public.

    Each `turn` gives the next, for a topic that comes up more than once.
    """
    wordings = say_each("guide", topic, pulp=view.tone == "pulp", **facts)
    return Dice(view.name, topic).pick([*wordings[turn:], *wordings[:turn]]) if wordings else ""
