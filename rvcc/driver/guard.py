"""What surrounds any use of the compiler: the interpreter's settings, and the exception family."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

from rvcc.diagnostics.errors import LocatedError, RvccError
from rvcc.diagnostics.source import Source, locate
from rvcc.pipeline.monitor import Monitor


@contextmanager
def guarded(sources: list[Source], monitor: Monitor) -> Iterator[None]:
    """Let nothing out but an `RvccError`, Ctrl-C or a closed pipe."""
    # The IR is one large live graph; looking in it for garbage would double the compile time.
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    except (RvccError, BrokenPipeError):
        raise
    except LocatedError as error:
        raise locate(error, sources) from None
    except MemoryError:
        raise RvccError("there is not enough memory to compile this program") from None
    except Exception as error:
        raise monitor.internal_error(error) from error
    finally:
        if collecting:
            gc.enable()
