"""The builder of the static site, short of fetching its packages."""

import re
import tomllib

import pytest
from build_site import check_folder, site_files, write_site
from packaging.requirements import Requirement
from site_parts import pages
from site_parts.bundles import Built
from site_parts.packages import HERE, ROOT, BuildError

BUILT = Built({"parts/sheets-0.bin": b""}, {}, {"bar": "", "page": ""}, {})
FIXED_NAMES = {"index.html", "players.html", "service-worker.js", "licences.txt"}


def test_a_change_to_any_script_gives_every_script_a_new_path(monkeypatch):
    before, front_end = site_files(BUILT), pages.front_end()
    monkeypatch.setattr(pages, "front_end", lambda: front_end | {"site/lane.js": b""})
    after = site_files(BUILT)
    assert before.keys() & after.keys() == FIXED_NAMES | BUILT.files.keys()
    assert before["service-worker.js"] != after["service-worker.js"]


@pytest.mark.parametrize("page", ["index.html", "players.html"])
def test_a_page_names_only_the_sites_own_files_and_by_relative_paths(page):
    files = site_files(BUILT)
    named = re.findall(r'(?:href|src)="([^"]*)"', files[page].decode())
    assert named
    assert set(named) <= files.keys()


def test_a_build_takes_the_place_of_an_earlier_one_and_of_nothing_else(tmp_path):
    (tmp_path / "CNAME").touch()
    with pytest.raises(BuildError, match="has other files"):
        check_folder(tmp_path)
    write_site(tmp_path, {"app-0123456789ab/old.js": b"", "parts/sheets-old.bin": b""})
    check_folder(tmp_path)
    write_site(tmp_path, {"parts/sheets-new.bin": b""})
    assert {path.name for path in tmp_path.rglob("*")} == {"CNAME", "parts", "sheets-new.bin"}


def test_the_pins_are_versions_that_the_project_allows():
    pins = dict(re.findall(r"^(\S+)==(\S+)", (HERE / "requirements.txt").read_text(), re.MULTILINE))
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    needs = {each.name: each.specifier for each in map(Requirement, project["dependencies"])}
    assert needs.keys() - pins.keys() == {
        *("click", "rich", "starlette", "uvicorn"),  # of the other fronts
        *("filelock", "pillow"),
    }
    assert all(pins[name] in needs[name] for name in needs.keys() & pins.keys())
