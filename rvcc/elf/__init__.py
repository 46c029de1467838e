"""Object files and executables: their model, reading, writing and linking."""
