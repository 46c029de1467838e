"""The directives. Each module names its own in `DIRECTIVES`."""
