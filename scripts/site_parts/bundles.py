"""Python, its libraries and our own code, as the few large files that `parts.js` fetches."""

import gzip
import hashlib
import io
import json
import shutil
import zipfile
from pathlib import Path
from typing import Any, NamedTuple

from site_parts.packages import HERE, ROOT, npm_package, run, unpack_wheels

_PDFIUM = "pypdfium2*"
# Patterns of files that no call of the app's reads.
_UNUSED = {
    "stdlib": ["pydoc_data", "_pyrepl", "unittest", "xmlrpc", "wsgiref", "doctest.py", "pdb.py"],
    "libraries": [
        *("**/*.pyd", "**/*.pyi", "**/*.c", "*.data", "*.dist-info", "pypdfium2_cli"),
        *("reportlab/fonts", "reportlab/graphics", "reportlab/platypus"),
        *("fontTools/ufoLib", "fontTools/voltLib", "fontTools/mtiLib", "fontTools/merge"),
    ],
    "sheets": ["**/__pycache__", "sheets/cli", "templates/app/static/styles", "templates/site"],
}


class Built(NamedTuple):
    files: dict[str, bytes]  # by their paths in the site
    bundles: dict[str, Any]  # what the page is told of them
    regions: dict[str, str]  # of the first screen
    licences: dict[str, str]  # by what they cover


def checksum(*contents: bytes) -> str:
    digests = b"".join(hashlib.sha256(each).digest() for each in contents)
    return hashlib.sha256(digests).hexdigest()[:12]


def build_bundles(scratch: Path) -> Built:
    pyodide = npm_package("pyodide", scratch)
    magick = npm_package("@imagemagick/magick-wasm", scratch)
    work = scratch / "work"
    shutil.unpack_archive(pyodide / "python_stdlib.zip", work / "stdlib")
    unpack_wheels(work / "libraries", scratch)
    for name in ("sheets", "templates", "fonts"):
        shutil.copytree(ROOT / name, work / "sheets" / name)
    licences = _licences(work / "libraries", magick)
    _trim(work)
    run("node", HERE / "in_pyodide.js", pyodide, work, HERE / "prepare.py")

    files: dict[str, bytes] = {}

    def add(name: str, content: bytes, ending: str) -> str:
        url = f"parts/{name}-{checksum(content)}.{ending}"
        files[url] = content
        return url

    def script(path: Path, name: str) -> str:
        return add(name, path.read_bytes(), "js")  # not every host knows what .mjs is

    def data(name: str, content: bytes) -> dict[str, object]:
        # Not every host compresses, and some would take .gz as a reason to unzip it on the way.
        packed = gzip.compress(content, mtime=0)
        return {"url": add(name, packed, "bin"), "size": len(packed)}

    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    bundles = {
        "python": {
            "files": {
                "pyodide.asm.wasm": data("python", (pyodide / "pyodide.asm.wasm").read_bytes()),
                "pyodide-lock.json": data("lock", json.dumps(lock).encode()),
                "python_stdlib.zip": data("stdlib", _zipped(work / "stdlib")),
                "libraries": data("libraries", _zipped(work / "libraries")),
                "sheets": data("sheets", _zipped(work / "sheets")),
            },
            "scripts": {
                "loader": script(pyodide / "pyodide.mjs", "pyodide"),
                "runtime": script(pyodide / "pyodide.asm.mjs", "runtime"),
            },
        },
        "pypdfium2": {
            "files": {"package": data("pdfium", _zipped(work / "pdfium"))},
            "scripts": {},
        },
        "pixels": {
            "files": {"magick": data("magick", (magick / "dist/x86/magick.wasm").read_bytes())},
            "scripts": {"magick": script(magick / "dist/index.js", "magick")},
        },
    }
    regions = json.loads((work / "first-screen.json").read_bytes())["regions"]
    return Built(files, bundles, regions, licences)


def _trim(work: Path) -> None:
    for part, patterns in _UNUSED.items():
        for path in [each for pattern in patterns for each in (work / part).glob(pattern)]:
            if path.is_dir():
                shutil.rmtree(path)
            else:
                path.unlink(missing_ok=True)
    (work / "pdfium").mkdir()
    for path in list((work / "libraries").glob(_PDFIUM)):
        path.rename(work / "pdfium" / path.name)


def _zipped(folder: Path) -> bytes:
    """Not compressed, as the browser is quicker at that. The same files give the same bytes."""
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w") as archive:
        for path in sorted(each for each in folder.rglob("*") if each.is_file()):
            archive.writestr(
                zipfile.ZipInfo(path.relative_to(folder).as_posix()), path.read_bytes()
            )
    return output.getvalue()


def _licences(libraries: Path, magick: Path) -> dict[str, str]:
    paths = {f"ImageMagick/{name}": magick / name for name in ("LICENSE", "NOTICE")}
    paths |= {f"Fonts/{path.name}": path for path in ROOT.glob("fonts/LICENCE*")}
    for path in libraries.glob("*.dist-info/**/*"):
        name = path.relative_to(libraries).as_posix()
        if path.is_file() and "LICEN" in name.upper():
            paths[name] = path
    return {name: paths[name].read_text("utf-8", errors="replace") for name in sorted(paths)}
