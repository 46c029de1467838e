"""Facts about the IR. An analysis is recomputed when it is needed, never patched."""
