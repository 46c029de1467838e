"""The passes on one function that know nothing of loops."""
