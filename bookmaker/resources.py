"""The bundled folders: inside the package once installed, beside it in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent

FONTS = _ROOT / "fonts"
LAYOUTS = _ROOT / "layouts"
LOOKS = _ROOT / "looks"
EXAMPLES = _ROOT / "examples"
LIBRARY = _ROOT / "library" / "drawings"
SAMPLES = _ROOT / "input_images"
