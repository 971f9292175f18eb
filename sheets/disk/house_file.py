"""Adding a table to a house file."""

from pathlib import Path

from sheets.disk.atomic import write_atomically
from sheets.support.errors import SheetsError
from sheets.support.files import parse_toml, plain_errors, read_text


def add_to_house_file(path: Path, table: str) -> None:
    """The file is made if need be. What it has may have been edited, and so is never replaced."""
    with plain_errors("read", path):
        typed = read_text(path) if path.exists() else ""
    parse_toml(typed, path)  # so that a slip of its own is not blamed on the new table
    if table in typed:
        return
    text = f"{typed.rstrip()}\n\n{table}".lstrip()
    try:
        parse_toml(text, path)
    except SheetsError as error:
        raise SheetsError(
            f"{path} has that table already, so it was left as it is. Delete the table from it, "
            "or name another file."
        ) from error
    write_atomically(path, text.encode())
