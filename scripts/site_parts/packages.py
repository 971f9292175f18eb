"""Fetching the pinned packages, from wherever pip and npm are set to look."""

import json
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

HERE = Path(__file__).parent
ROOT = HERE.parent.parent

_PYTHON = "3.14"
# MarkupSafe has no wheel for the first. It does without its C part, so any other wheel serves.
_PLATFORMS = "pyemscripten_2026_0_wasm32", "win_amd64"


class BuildError(Exception):
    pass


def run(program: str, *arguments: object) -> str:
    path = shutil.which(program)
    if not path:
        raise BuildError(f"`{program}` is not installed. It comes with Node.js, 20 or later.")
    command = [path, *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        raise BuildError(f"This failed: {' '.join(command)}\n{done.stderr[-3000:]}")
    return done.stdout


def npm_package(name: str, scratch: Path) -> Path:
    """Gives the folder that it is unpacked in. Its version is the one in `package.json`."""
    pins = json.loads((ROOT / "package.json").read_bytes())["devDependencies"]
    pinned = f"{name}@{pins[name]}"
    run("npm", "install", "--no-save", "--ignore-scripts", "--prefix", scratch / name, pinned)
    return scratch / name / "node_modules" / name


def unpack_wheels(folder: Path, scratch: Path) -> None:
    run(
        sys.executable,
        *("-m", "pip", "download", "--no-deps", "--only-binary=:all:", "--require-hashes"),
        *("--python-version", _PYTHON, *(f"--platform={each}" for each in _PLATFORMS)),
        *("--requirement", HERE / "requirements.txt", "--dest", scratch / "wheels"),
    )
    for wheel in (scratch / "wheels").iterdir():
        with zipfile.ZipFile(wheel) as archive:
            archive.extractall(folder)
