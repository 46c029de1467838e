"""Find the optional outside tools."""

import os
import re
from contextlib import suppress


def find_tool(configured: list[str], name: str) -> list[str] | None:
    """The command from the settings; else the newest NAME-N on PATH; else plain NAME."""
    if configured:
        return configured
    versions: dict[int, str] = {}
    for folder in filter(os.path.isabs, os.get_exec_path()):
        with suppress(OSError):
            for entry in os.listdir(folder):
                found = re.fullmatch(rf"{re.escape(name)}(?:-([0-9]+))?(?:\.exe)?", entry)
                if found and os.access(path := os.path.join(folder, entry), os.X_OK):
                    versions.setdefault(int(found[1] or 0), path)
    return [versions[max(versions)]] if versions else None
