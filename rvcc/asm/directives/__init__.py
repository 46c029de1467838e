"""The directives, each of which is a function in the `DIRECTIVES` of its module."""
