"""Draws games. Everything here makes lists of cached sprites; only `canvas` touches the screen."""
