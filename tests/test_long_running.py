"""A program that imports us and keeps running neither grows without limit nor is reconfigured."""

import functools
import gc
import importlib
import inspect
import pkgutil
import subprocess
import sys
import weakref
from pathlib import Path

import pytest

import sheets
from sheets.layout.chart.thumbnails.locator import locator
from sheets.render import path_data
from sheets.view.sector import view_of
from tests.drawings import THEME
from tests.sectors import rolled

CACHE_TYPE = type(functools.cache(print))

# In a process of its own, since this one has imported the package already.
HOST_PROGRAM = """
import copy, gc, importlib, logging, pkgutil, sys
from reportlab import rl_config
from reportlab.pdfbase import pdfmetrics

def settings():
    reportlab = {name: copy.copy(getattr(rl_config, name)) for name in rl_config._SAVED}
    loggers = logging.getLogger(), logging.getLogger("sheets")
    return reportlab | {
        "fonts": pdfmetrics.getRegisteredFontNames(),
        "logging": [(each.level, each.propagate, list(each.handlers)) for each in loggers],
        "gc": (gc.isenabled(), gc.get_threshold(), gc.get_freeze_count()),
        "recursion": sys.getrecursionlimit(),
    }

before = settings()
import sheets
for module in pkgutil.walk_packages(sheets.__path__, "sheets."):
    if module.name != "sheets.__main__":
        importlib.import_module(module.name)
sheets.build(sheets.generate(seed="host", systems=3), sys.argv[1])
print("changed:", [name for name, value in settings().items() if value != before[name]])
"""


def caches():
    """Found by type, so that those on methods and in closures count too."""
    for module in pkgutil.walk_packages(sheets.__path__, "sheets."):
        if module.name != "sheets.__main__":
            importlib.import_module(module.name)
    every = (each for each in gc.get_objects() if type(each) is CACHE_TYPE)
    return [each for each in every if each.__module__.startswith("sheets.")]


def test_every_cache_that_takes_arguments_has_a_bound():
    found = [cache for cache in caches() if inspect.signature(cache).parameters]
    unbounded = [cache for cache in found if cache.cache_info().maxsize is None]
    assert found
    assert [f"{cache.__module__}.{cache.__qualname__}" for cache in unbounded] == []


def test_locator_maps_do_not_keep_old_views_alive():
    sector, views = rolled(systems=3), []
    for _ in range(10):
        view = view_of(sector, "referee")
        locator(view, THEME["print"], view.systems[0], 60, 60)
        views.append(weakref.ref(view))
    gc.collect()
    assert sum(view() is not None for view in views) <= 2


@pytest.mark.slow
def test_importing_and_building_leave_the_hosts_settings_alone(tmp_path):
    root = Path(__file__).parent.parent
    command = [sys.executable, "-c", HOST_PROGRAM, str(tmp_path)]
    host = subprocess.run(command, cwd=root, capture_output=True, text=True)
    assert host.stdout.strip() == "changed: []", host.stderr
    assert (tmp_path / "referee/booklet.pdf").exists()


def test_the_memo_of_formatted_numbers_has_a_bound():
    count = 2 * path_data._MOST_NUMBERS
    wide = [("L", 40 + step, 0) if step % 2 else ("L", 0, 0) for step in range(count)]
    assert path_data.path_data((("M", 0, 0), *wide)).endswith(f"h{39 + count}")
    assert len(path_data._TENTHS) <= path_data._MOST_NUMBERS
