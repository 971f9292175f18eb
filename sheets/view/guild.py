"""The guild that issues the pilot's guide, and its voice."""

from sheets.support.dice import Dice
from sheets.support.prose import say_each
from sheets.view.types import SectorView


def guild_of(view: SectorView) -> str:
    """As it is written inside a sentence."""
    return in_the_guilds_words(view, "guild")


def in_the_guilds_words(view: SectorView, topic: str, **facts: object) -> str:
    """One of a topic's wordings. The choice is keyed on the sector's name, which is public."""
    wordings = say_each("guide", topic, pulp=view.tone == "pulp", **facts)
    return Dice(view.name, topic).pick(wordings) if wordings else ""
