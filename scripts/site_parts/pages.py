"""The app's own pages and scripts, with the site's transport in place of the server's."""

import json
import re
from pathlib import Path

from site_parts.bundles import Built
from site_parts.packages import ROOT, BuildError

_STATIC, SITE = ROOT / "templates/app/static", ROOT / "templates/site"
_POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; font-src 'self'; "
    "connect-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'"
)


def front_end() -> dict[str, bytes]:
    """By their paths in the release's own folder."""
    paths = [*_STATIC.rglob("*"), *SITE.glob("*")]
    files = {
        path.relative_to(ROOT / "templates").as_posix(): path.read_bytes()
        for path in sorted(paths)
        if path.suffix in (".js", ".css", ".svg") and path.name != "service-worker.js"
    }
    files["app/static/scripts/transport.js"] = b'export * from "../../../site/transport.js";\n'
    for name in re.findall(r"url\(\.\./(fonts/[^)]+)\)", _text(_STATIC / "styles/base.css")):
        files[f"app/static/{name}"] = (ROOT / name).read_bytes()
    return files


def players_page(release: str) -> str:
    waiting = "Waiting for the referee, who must have Star Sheets open in this same browser…"
    return _replaced(_page("players.html", release), "Waiting for the referee…", waiting)


def referees_page(release: str, built: Built, scripts: list[str]) -> str:
    head = [
        f'<link rel="stylesheet" href="{release}/site/site.css" />',
        f'<script type="module" src="{release}/site/main.js"></script>',
        f'<script type="application/json" id="bundles">{json.dumps(built.bundles)}</script>',
        # Or each round of imports would wait for the one before.
        *(f'<link rel="modulepreload" href="{release}/{path}" />' for path in scripts),
    ]
    changes = {
        "</head>": "\n".join([*head, "</head>"]),
        "<body>": '<body data-campaign="" data-tab="map">',
        '<header id="bar"></header>': f'<header id="bar">{built.regions["bar"]}</header>',
        '<div id="page"></div>': f'<div id="page">{built.regions["page"]}</div>',
        '<div id="offline".*?</div>': _text(SITE / "alerts.html"),
        "</main>": "</main>\n" + _text(SITE / "footer.html"),
    }
    page = _page("index.html", release)
    for pattern, replacement in changes.items():
        page = _replaced(page, pattern, replacement)
    return page


def _page(name: str, release: str) -> str:
    page = re.sub(r'( (?:href|src)=")', rf"\1{release}/app/static/", _text(_STATIC / name))
    policy = f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}" />'
    return _replaced(page, "<title>", f"{policy}\n<title>")


def _replaced(page: str, pattern: str, replacement: str) -> str:
    page, count = re.subn(pattern, lambda _: replacement, page, flags=re.DOTALL)
    if count != 1:
        raise BuildError(f"The app's page must have `{pattern}` once, and has it {count} times.")
    return page


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8")
