"""The passes that copy a loop's body."""
