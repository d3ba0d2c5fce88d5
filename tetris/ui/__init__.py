"""Widgets and focus, driven by actions that no device owns."""
