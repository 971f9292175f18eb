"""Build the app as a static site, which needs nothing installed.

    python scripts/build_site.py FOLDER

It needs pip, and Node.js with npm. FOLDER must be new or empty, or hold an earlier build.
"""

import argparse
import base64
import hashlib
import json
import shutil
import sys
import tempfile
from pathlib import Path

from site_parts import pages
from site_parts.bundles import Built, build_bundles, checksum
from site_parts.packages import BuildError

_SERVICE_WORKER = "service-worker.js"
_PYODIDE = """\
Python runs here as Pyodide, which is unmodified and under the Mozilla Public License 2.0. Its
source and that licence are at https://github.com/pyodide/pyodide. Python itself is under the Python
Software Foundation License: https://docs.python.org/3/license.html.
"""


def site_files(built: Built) -> dict[str, bytes]:
    """Whatever a page loads has a checksum in its path, so no page can get another release's."""
    front_end = pages.front_end()
    release = "app-" + checksum(*map(str.encode, front_end), *front_end.values())
    files = built.files | {f"{release}/{path}": each for path, each in front_end.items()}
    scripts = [path for path in front_end if path.endswith(".js")]
    texts = {
        "index.html": pages.referees_page(release, built, scripts),
        "players.html": pages.players_page(release),
    }
    texts[_SERVICE_WORKER] = _service_worker(files, texts)
    licences = (f"==== {name}\n\n{text}" for name, text in built.licences.items())
    texts["licences.txt"] = "\n\n".join(["\ufeff" + _PYODIDE, *licences])
    return files | {path: text.encode() for path, text in texts.items()}


def _service_worker(files: dict[str, bytes], texts: dict[str, str]) -> str:
    digests = {path: hashlib.sha256(content).digest() for path, content in files.items()}
    release = {
        "id": checksum(*digests.values()),
        "files": {path: f"sha256-{base64.b64encode(d).decode()}" for path, d in digests.items()},
        "pages": texts,
    }
    code = (pages.SITE / _SERVICE_WORKER).read_text(encoding="utf-8")
    return f"const RELEASE = {json.dumps(release, indent=1)};\n\n{code}"


def check_folder(folder: Path) -> None:
    is_earlier_build = any(folder.glob("parts/sheets-*.bin"))
    if folder.exists() and any(folder.iterdir()) and not is_earlier_build:
        raise BuildError(f"{folder} has other files in it. Name a new or an empty folder.")


def write_site(folder: Path, files: dict[str, bytes]) -> None:
    """It removes an earlier build's files, and leaves any others."""
    for earlier in (*folder.glob("app-????????????/"), *folder.glob("parts/")):
        shutil.rmtree(earlier)
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)


def main() -> None:
    parser = argparse.ArgumentParser(description="Build the app as a static site.")
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="where to put it")
    folder = parser.parse_args().folder
    try:
        check_folder(folder)
        with tempfile.TemporaryDirectory() as scratch:
            files = site_files(build_bundles(Path(scratch)))
        write_site(folder, files)
    except (BuildError, OSError) as error:
        sys.exit(f"Error: {error}")
    megabytes = sum(map(len, files.values())) / 1e6
    print(f"Built {len(files)} files, of {megabytes:.1f} MB, in {folder}. To try them:")
    print(f'  python -m http.server --bind 127.0.0.1 --directory "{folder}"')


if __name__ == "__main__":
    main()
