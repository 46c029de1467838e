"""The loop passes. Each begins with `support.canonical.prepare_loops`."""
