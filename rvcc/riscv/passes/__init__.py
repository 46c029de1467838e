"""The passes on machine IR, other than register allocation."""
