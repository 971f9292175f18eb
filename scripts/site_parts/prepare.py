"""What only the site's own Python can do. It is run in Pyodide, by `in_pyodide.js`."""

import json
import py_compile
import sys
from pathlib import Path

WORK = Path("/work")


def compile_all(folder: Path) -> None:
    """Bytecode takes the place of source, which would be compiled again at every start."""
    for source in list(folder.rglob("*.py")):
        py_compile.compile(
            str(source),
            str(source.with_suffix(".pyc")),
            str(source.relative_to(folder)),
            doraise=True,
            invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
        )
        source.unlink()


def first_screen() -> str:
    """As the app itself draws it, for someone with no campaigns."""
    sys.path += [str(WORK / "libraries"), str(WORK / "sheets")]
    from sheets.web.browser import Browser

    browser = Browser("/campaigns", later=[], report=print)
    reply, _ = browser.answer(json.dumps({"call": {"do": "look"}}), "referee")
    return reply


for part in WORK.iterdir():
    compile_all(part)
(WORK / "first-screen.json").write_text(first_screen(), encoding="utf-8")
