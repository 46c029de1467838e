"""The context of every compilation: interpreter settings, and conversion of exceptions."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

from rvcc.diagnostics.errors import LocatedError, RvccError
from rvcc.diagnostics.source import Source, locate
from rvcc.pipeline.monitor import Monitor


@contextmanager
def guarded(sources: list[Source], monitor: Monitor) -> Iterator[None]:
    """Turn every exception but Ctrl-C and a broken pipe into an `RvccError`."""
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
