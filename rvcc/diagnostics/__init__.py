"""Source files, the errors found in them, and how both are shown to a person or an editor."""
