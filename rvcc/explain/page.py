"""Put the data, the style and the scripts of web/ into one self-contained file."""

import html
import json
from importlib.resources import files
from string import Template
from typing import Final

from rvcc.diagnostics.source import readable
from rvcc.explain.page_data import Json

_STYLES: Final = ("frame", "code", "graph", "run", "narrow")
_SCRIPTS: Final = (
    "elements", "syntax", "list", "layout", "edges", "graph", "program", "place", "history",
    "status", "ribbons", "code", "find", "flow", "passes", "run", "functions", "main",
)  # fmt: skip


def write_page(title: str, facts: Json) -> bytes:
    # With no `<` in it, nothing that the user wrote can end the element that holds the data.
    data = json.dumps(facts, separators=(",", ":")).replace("<", "\\u003c")
    page = Template(_read("page.html")).substitute(
        title=html.escape(readable(title)),
        style="\n".join(_read(f"{name}.css") for name in _STYLES),
        data=data,
        script="\n".join(_read(f"{name}.js") for name in _SCRIPTS),
    )
    return page.encode()


def _read(name: str) -> str:
    return (files("rvcc.explain") / "web" / name).read_text(encoding="utf-8")
