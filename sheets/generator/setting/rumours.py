"""A region's table of rumours, each of which leads somewhere."""

from collections import Counter

from sheets.generator.lore.rumours import VERDICTS, write_rumours
from sheets.generator.setting.context import Context
from sheets.model.mentions import mentioned
from sheets.model.records import Rumour, System

_MOST_LEADS = 18  # which leaves room for some talk of the wilds
_DICE = (20, 12, 10, 8, 6, 4)
_ADDED_TO_A_TABLE = 10  # which makes a d20 table a d30


def new_table(context: Context, region: list[System], leads: list[Rumour]) -> list[Rumour]:
    """Those that lead to threads and jobs come first, and they fit a die."""
    rumours = leads[:_MOST_LEADS]
    rumours += _of_the_wilds(context, region, rumours) + leads[_MOST_LEADS:]
    sides = next((sides for sides in _DICE if sides <= len(rumours)), len(rumours))
    return list(context.dice.shuffled(rumours[:sides]))


def added_to_a_table(context: Context, region: list[System], leads: list[Rumour]) -> list[Rumour]:
    rumours = leads and leads + _of_the_wilds(context, region, leads)
    return list(context.dice.shuffled(rumours[:_ADDED_TO_A_TABLE]))


def _of_the_wilds(context: Context, region: list[System], others: list[Rumour]) -> list[Rumour]:
    """About systems with a hook of their own, so that even a false one is worth the trip."""
    in_threads = {clue.system for thread in context.sector.threads for clue in thread.clues}
    wilds = [each for each in region if each.hook and each.id not in in_threads]
    wilds = [each for each in wilds if not context.is_port(each)]
    lacking = Counter(VERDICTS) - Counter(rumour.true for rumour in others)
    verdicts = list(context.dice.shuffled(list(lacking.elements())))[: len(wilds)]
    rumours = write_rumours(context.writer, context.sector, context.surroundings, wilds, verdicts)
    for rumour in rumours:
        rumour.to = next(iter(mentioned(rumour.text)), "")
        rumour.truth = "" if rumour.true else context.writer.phrase("mistaken-rumour", context.tone)
    return rumours
