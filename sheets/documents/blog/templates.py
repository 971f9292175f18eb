"""The bundled templates and the user's own, run in a sandbox."""

import dataclasses
import traceback
from collections.abc import Callable, Mapping
from pathlib import Path

import jinja2
from jinja2.exceptions import SecurityError
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup

from sheets.documents.blog.escaping import for_html, for_markdown
from sheets.documents.blog.scripts import without_imports
from sheets.support.assets import TEMPLATES
from sheets.support.errors import SheetsError, did_you_mean, warn
from sheets.support.files import plain_errors, read_text
from sheets.support.words import counted, listed, one_line

_BUNDLED = TEMPLATES / "blog"
_MOST_WARNINGS = 5


class Templates:
    def __init__(self, own_folder: Path | None) -> None:
        self._bundled = bundled = _files_in(_BUNDLED)
        self._own = _files_in(own_folder) if own_folder else {}
        self._paths = bundled | self._own
        self._used: set[str] = set()
        if own_folder and not self._own.keys() & bundled.keys():
            raise SheetsError(
                f"{own_folder} has no template. Copy {listed(sorted(bundled), 'or')} into it from "
                f"{_BUNDLED}, and edit the copy."
            )

    def render(self, name: str, variables: Mapping[str, object]) -> str:
        environment = self._environment(for_markdown if name.endswith(".md") else for_html)
        environment.globals.update(variables)  # so that imported macros see them too
        try:
            return environment.get_template(name).render()
        except SheetsError:
            raise
        except Exception as error:  # a template is a program, and can fail as any program can
            place = self._place_of(error) or str(self._paths[name])
            raise SheetsError(f"{place}: {self._explained(error)}") from error

    def warn_of_unused(self) -> None:
        """Our page includes some of our files for a sector, and others for a game night."""
        wanted = self._used | self._bundled.keys()
        unused = [path for name, path in self._own.items() if name not in wanted]
        for path in unused[:_MOST_WARNINGS]:
            warn(f"No template uses {path}.{did_you_mean(path.name.lower(), wanted)}", file=path)
        if others := unused[_MOST_WARNINGS:]:
            warn(f"No template uses {counted(len(others), 'other file')} in that folder.")

    def _environment(self, escape: Callable[[object], Markup]) -> jinja2.Environment:
        return ImmutableSandboxedEnvironment(
            loader=jinja2.FunctionLoader(self._load),
            undefined=_Missing,
            autoescape=True,
            finalize=escape,
            trim_blocks=True,
            lstrip_blocks=True,
            keep_trailing_newline=True,
        )

    def _load(self, name: str) -> tuple[str, str, None] | None:
        path = self._paths.get(name.lower())
        if path is None:
            return None
        self._used.add(name.lower())
        text = read_text(path)
        return without_imports(text) if path.suffix.lower() == ".js" else text, str(path), None

    def _place_of(self, error: Exception) -> str:
        """Jinja gives templates frames of their own. The user's are the ones that they can mend."""
        frames = traceback.extract_tb(error.__traceback__)
        for paths in (self._own, self._paths):
            names = set(map(str, paths.values()))
            for frame in reversed(frames):
                if frame.filename in names:
                    return f"{frame.filename}, line {frame.lineno}"
        return ""

    def _explained(self, error: Exception) -> str:
        match error:
            case jinja2.TemplateNotFound(name=name):
                return f"there is no template `{name}`.{did_you_mean(str(name), self._paths)}"
            case SecurityError():
                return f"a template may not do this ({error})."
            case RecursionError():
                return "this includes or calls itself without end."
        message = one_line(str(error)) or type(error).__name__
        return message if message.endswith((".", "?")) else f"{message}."


class _Missing(jinja2.StrictUndefined):
    """An unknown name, which fails with the names that would have done."""

    @property
    def _undefined_message(self) -> str:
        owner, name = self._undefined_obj, str(self._undefined_name)
        if self._undefined_hint:
            return self._undefined_hint
        if owner is None:
            return f"this is empty, so it has no `{name}`. Test it with an `if` first"
        choices: list[str] = []
        if dataclasses.is_dataclass(owner):
            choices = [field.name for field in dataclasses.fields(owner)]
        elif isinstance(owner, dict):
            choices = [str(key) for key in owner]
        elif owner is jinja2.utils.missing:
            choices = ["sector", "colours"]
        return f"there is no `{name}` here.{did_you_mean(name, choices)}"


def _files_in(folder: Path) -> dict[str, Path]:
    """By name in lower case. A template can include these and nothing else."""
    with plain_errors("read", folder):
        files = [path for path in sorted(folder.iterdir()) if path.is_file()]
    return {path.name.lower(): path for path in files if not path.name.startswith(".")}
