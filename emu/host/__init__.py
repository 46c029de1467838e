"""All that the emulator does differently on different hosts. `posix.py` documents each name."""

import sys

if sys.platform == "win32":
    from emu.host.windows import *  # noqa: F403
else:
    from emu.host.posix import *  # noqa: F403
