"""From a file's bytes to its syntax: the lexer, and a recursive descent."""
