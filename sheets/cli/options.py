"""Arguments and options that several subcommands share."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, get_args

import click
import msgspec
from click.core import ParameterSource

from sheets.model.records import (
    Audience,
    Detail,
    GridShape,
    PaperName,
    RuleSet,
    Spread,
    StarColours,
    Tone,
    Unit,
)
from sheets.support import limits

F = TypeVar("F", bound=Callable[..., Any])
S = TypeVar("S", bound=msgspec.Struct)

_FILE = click.Path(exists=True, dir_okay=False)


def choice_of(literal: object) -> click.Choice[str]:
    return click.Choice(get_args(literal), case_sensitive=False)


def _together(*options: Callable[[Any], Any]) -> Callable[[F], F]:
    def decorate(command: F) -> F:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def _parse_size(_: click.Context, __: click.Parameter, text: str | None) -> tuple[int, int] | None:
    if text is None:
        return None
    match = re.fullmatch(r"\s*([0-9]{1,9})\s*[xX×]\s*([0-9]{1,9})\s*", text)
    if not match:
        raise click.BadParameter("write the columns and then the rows, like 36x40.")
    return int(match[1]), int(match[2])


sector_argument = click.argument("sector_path", metavar="SECTOR", type=click.Path(path_type=Path))


def audience_option(default: Audience) -> Callable[[F], F]:
    return click.option(
        "--for",
        "audience",
        type=choice_of(Audience),
        default=default,
        show_default=True,
        help="Whose knowledge to show.",
    )


# An option that isn't given arrives as None, so that what is remembered or imported can stand.
roll_options = _together(
    click.option("--seed", help="Any text. The same seed and options give the same sector."),
    click.option("--name", help="The sector's name.  [default: rolled]"),
    click.option(
        "--rules", type=choice_of(RuleSet), help="Which tables to roll on.  [default: frontier]"
    ),
    click.option(
        "--size", callback=_parse_size, metavar="WxH", help="Columns and rows.  [default: 36x40]"
    ),
    click.option(
        "--grid", type=choice_of(GridShape), help="The shape of the cells.  [default: square]"
    ),
    click.option(
        "--unit", type=choice_of(Unit), help="What one cell measures.  [default: light-year]"
    ),
    click.option("--systems", type=int, metavar="N", help="How many systems.  [default: rolled]"),
    click.option(
        "--phenomena",
        type=int,
        metavar="N",
        help="How many clouds, storms and wormholes.  [default: rolled]",
    ),
    click.option("--min-settled", type=int, metavar="N", help="At least N settled systems."),
    click.option("--house", type=_FILE, help="Tables of your own; see `sheets rules`."),
)
setting_options = _together(
    click.option(
        "--factions",
        type=int,
        metavar="N",
        help="How many factions, from 2 to 8.  [default: rolled]",
    ),
    click.option(
        "--tone", type=choice_of(Tone), help="The style of writing.  [default: to suit the rules]"
    ),
    click.option(
        "--spread", type=choice_of(Spread), help="How the stars are scattered.  [default: even]"
    ),
    click.option(
        "--no-setting",
        "setting",
        flag_value=False,
        default=None,
        help="Roll no factions, history, threads, people or jobs.",
    ),
)
saving_options = _together(
    click.option(
        "--no-build", is_flag=True, help="Save the sector file, but make no books or maps."
    ),
    click.option("--force", is_flag=True, help="Replace a campaign. Its old file is kept."),
)
look_options = _together(
    click.option("--theme", metavar="NAME|FILE", help="print, mono, night or a theme file."),
    click.option("--colours", type=choice_of(StarColours), help="The colours of the stars."),
    click.option("--font", type=_FILE, help="A TrueType font for letters that ours lack."),
)
file_option = click.option(
    "-o",
    "--out",
    required=True,
    metavar="FILE",
    type=click.Path(dir_okay=False, path_type=Path),
    help="The file to write: .pdf, .png or .svg.",
)
paper_option = click.option("--paper", type=choice_of(PaperName), help="The size of the pages.")
print_options = _together(
    paper_option,
    look_options,
    click.option("--fold/--no-fold", default=None, help="Also make books to fold and staple."),
    click.option("--press/--no-press", default=None, help="CMYK with bleed, for a print shop."),
    click.option(
        "--bound/--no-bound", default=None, help="Also make paperbacks to order from Lulu."
    ),
    click.option(
        "--detail", type=choice_of(Detail), help="A brief booklet has only reference sheets."
    ),
)
near_options = _together(
    click.option("--near", metavar="PLACE", help="Only the space around this place."),
    click.option(
        "--within",
        type=click.IntRange(0, limits.DISTANCE),
        metavar="N",
        help="How many cells around --near.  [default: 6]",
    ),
)
since_option = click.option(
    "--since",
    type=click.IntRange(0, limits.LAST_DAY),
    metavar="DAY",
    help="Only what has happened or been revealed from this day on.",
)


def choices_from(struct: type[S], given: dict[str, Any]) -> S:
    """A struct of those of a command's options that it has fields for."""
    return struct(**{name: given[name] for name in struct.__struct_fields__ if name in given})


def is_typed(name: str) -> bool:
    """Whether the user gave this option, even if its value is the default."""
    return click.get_current_context().get_parameter_source(name) is ParameterSource.COMMANDLINE
