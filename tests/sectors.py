"""Sectors for tests."""

from sheets.generator.options import RollOptions
from sheets.generator.sector import roll_sector


def rolled(seed="test", **options):
    return roll_sector(RollOptions(seed=str(seed), **options))
