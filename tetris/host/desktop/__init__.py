"""The host for a desktop window, on SDL."""
