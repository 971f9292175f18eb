"""How often a front end has Python look for cycles. Importing the package leaves that alone."""

import gc

# A book is millions of small objects with few cycles among them. At Python's usual pace, looking
# for those takes a tenth of the run.
_OBJECTS_BETWEEN_COLLECTIONS = 500_000


def collect_seldom() -> None:
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
