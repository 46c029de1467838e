"""Services that know nothing of compiling."""
