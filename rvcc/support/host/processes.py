"""To start, bound and end processes, and leave none behind. `posix.py` documents each name."""

import sys

if sys.platform == "win32":
    from rvcc.support.host.windows import *  # noqa: F403
else:
    from rvcc.support.host.posix import *  # noqa: F403
