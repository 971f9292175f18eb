"""A region's table of rumours, each of which leads somewhere."""

from sheets.generator.lore.rumours import RUMOURS_IN_A_TABLE, write_rumours
from sheets.generator.setting.context import Context
from sheets.model.mentions import mentioned
from sheets.model.records import Rumour, System

_FEWEST_ABOUT_THE_WILDS = 3
_DICE = (20, 12, 10, 8, 6, 4)
_ADDED_TO_A_TABLE = 10  # which makes a d20 table a d30


def add_rumours(
    context: Context, region: list[System], region_id: str, leads: list[Rumour], is_first: bool
) -> None:
    """Those that lead to threads and jobs, and then talk of the wild systems that have a hook."""
    if not is_first:
        rumours = leads[:_ADDED_TO_A_TABLE]
    else:
        rumours = leads[: RUMOURS_IN_A_TABLE - _FEWEST_ABOUT_THE_WILDS]
        told = {clue.system for thread in context.sector.threads for clue in thread.clues}
        wilds = [
            each for each in region if each.hook and not (context.is_port(each) or each.id in told)
        ]
        count = min(RUMOURS_IN_A_TABLE - len(rumours), len(wilds))
        for each in write_rumours(
            context.writer, context.sector, context.surroundings, wilds, count
        ):
            each.to = next(iter(mentioned(each.text)), "")
            rumours.append(each)
        rumours += leads[RUMOURS_IN_A_TABLE - _FEWEST_ABOUT_THE_WILDS :]
        del rumours[next((sides for sides in _DICE if sides <= len(rumours)), len(rumours)) :]
    for each in context.dice.shuffled(rumours):
        each.region = region_id
        context.sector.rumours.append(each)
