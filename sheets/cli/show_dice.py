"""`sheets show --dice`: how a system was rolled, and what has been edited since."""

from sheets.cli.screen import BOLD, DIM, PLAIN, Screen
from sheets.generator.replay import Edit, Replay
from sheets.model.records import Header, Sector, System
from sheets.support.dice import Throw
from sheets.support.words import capitalised, counted, one_line

_HEADINGS = ("step", "table or check", "dice", "roll", "result")


def show_dice(sector: Sector, system: System, replayed: Replay | None) -> None:
    header = sector.header
    screen = Screen()
    screen.title(one_line(system.name), sector.grid.label(system.at))
    if replayed is None:
        screen.paragraphs(_never_rolled(header), depth=0)
    else:
        rerolled = f", reroll {system.rerolls:,}" if system.rerolls else ""
        key = f"seed {one_line(header.seed)}, id {one_line(system.id)}{rerolled}"
        screen.paragraphs(f"Rolled by the {header.rules} rules from {key}.", depth=0)
        screen.heading("The dice")
        screen.columns([_HEADINGS, *_throw_rows(replayed)], BOLD, PLAIN, DIM, BOLD)
        _add_edits(screen, header, replayed.edits)
    screen.show()


def _never_rolled(header: Header) -> str:
    if header.imported:
        return "This system was imported or added by hand, so there are no dice to show."
    return (
        "This system was added by hand, so there are no dice to show. If it was rolled once, "
        "it has been edited beyond recognition, or its id, the seed or the tables have changed."
    )


def _throw_rows(replayed: Replay) -> list[tuple[str, ...]]:
    return [
        (capitalised(step) if index == 0 else "", *_cells(throw))
        for step, throws in replayed.steps.items()
        for index, throw in enumerate(throws)
    ]


def _cells(throw: Throw) -> tuple[str, ...]:
    roll = "" if throw.roll is None else f"{throw.roll:>4}"
    return one_line(throw.purpose), one_line(throw.dice), roll, one_line(throw.result)


def _add_edits(screen: Screen, header: Header, edits: list[Edit]) -> None:
    drifted = [edit for edit in edits if edit.where == "stability" and header.day and edit.stored]
    by_hand = [edit for edit in edits if edit not in drifted]
    if by_hand:
        screen.heading("Edited since")
        screen.columns([(edit.where, _change(edit)) for edit in by_hand], BOLD)
    screen.blank()
    for edit in drifted:
        days = counted(header.day, "day")
        screen.paragraphs(
            f"Stability has gone from {edit.rolled} to {edit.stored}, "
            f"by the drift of {days} or by hand.",
            depth=0,
        )
    if not edits:
        screen.paragraphs("The file agrees with these dice.", depth=0)
    screen.paragraphs("Names, descriptions and hooks are not replayed.", DIM, depth=0)


def _change(edit: Edit) -> str:
    return f"the dice gave {_in_words(edit.rolled)}, and the file has {_in_words(edit.stored)}"


def _in_words(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "nothing" if value in (None, "") else one_line(str(value))
