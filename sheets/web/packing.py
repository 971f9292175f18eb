"""What goes into the zip file of a whole campaign."""

from pathlib import Path

from sheets.disk.archive import data_files, zipped
from sheets.documents.output import OutputFile
from sheets.store.read import FILE_NAME
from sheets.support.files import read_bytes, real_path
from sheets.support.words import slug
from sheets.view.own_pages import files_named
from sheets.web.campaigns import Campaigns, is_inside
from sheets.web.reply import Download
from sheets.web.snapshot import Snapshot


def own_files(snapshot: Snapshot) -> dict[Path, Path]:
    """All that the sector file names in its folder, by their paths from there."""
    folder, printing = real_path(snapshot.folder), snapshot.sector.printing
    paths = files_named(snapshot.sector)
    for path in map(Path, (printing.theme, printing.font)):
        if path.is_absolute() and is_inside(folder, path) and path.is_file():
            paths[real_path(path).relative_to(folder)] = path
    return paths


def packed(campaigns: Campaigns, name: str) -> Download:
    snapshot = campaigns.current(name)
    if snapshot.problem and campaigns.in_browser:  # it can be got at, and mended, in no other way
        stem, paths = name, data_files(snapshot.folder)
    else:
        header = snapshot.sector.header
        stem, paths = f"{slug(header.name)}-day-{header.day}", own_files(snapshot)
    contents = {path.as_posix(): read_bytes(file) for path, file in paths.items()}
    contents[FILE_NAME] = snapshot.file.content
    return Download(f"{stem}.zip", zipped(OutputFile(*each) for each in contents.items()))
