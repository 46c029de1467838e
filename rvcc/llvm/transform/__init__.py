"""Changes to the syntax before it is lowered."""
