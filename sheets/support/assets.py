"""Where the bundled fonts and templates are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent.parent
# A wheel carries them inside the package; a checkout keeps them beside it.
_ROOT = _PACKAGE if (_PACKAGE / "fonts").is_dir() else _PACKAGE.parent

FONTS = _ROOT / "fonts"
TEMPLATES = _ROOT / "templates"
SRGB_PROFILE = TEMPLATES / "srgb.icc"  # as Little CMS makes it, and free of copyright
