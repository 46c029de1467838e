"""As much of Linux as a static program needs, with no way out to the host but those granted."""
