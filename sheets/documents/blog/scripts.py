"""The app's modules inside the page's script, since a page that is one file can import nothing."""

import re

from sheets.support.assets import TEMPLATES
from sheets.support.files import read_text

_MODULES = TEMPLATES / "app/static/scripts"
_FROM_THE_APP = re.compile(r'^import (\{[^}]*\}) from "\.\./app/static/scripts/(\w+\.js)";', re.M)
_FROM_A_SIBLING = re.compile(r'^import (\{[^}]*\}) from "\./(\w+\.js)";', re.M)
_FROM_THE_MAP = re.compile(r'^import \{[^}]*\} from "\./map\.js";', re.M)
_EXPORT = re.compile(r"^export ", re.M)


def without_imports(template: str) -> str:
    """`index.html` puts `map.js` and `page.js` in one script, so they need none of each other."""
    template = _FROM_THE_MAP.sub("", template)
    return _FROM_THE_APP.sub(lambda match: f"{{% raw %}}{_inlined(match)}{{% endraw %}}", template)


def _inlined(statement: re.Match[str]) -> str:
    """A function keeps the module's other names to itself, and a `var` can be declared again."""
    names, file = statement.groups()
    code = _FROM_A_SIBLING.sub(_inlined, _EXPORT.sub("", read_text(_MODULES / file)))
    return f"var {names} = (() => {{\n{code}\nreturn {names};\n}})();"
