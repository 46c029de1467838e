"""Instructions and pseudo-instructions, and the extensions that they belong to."""
