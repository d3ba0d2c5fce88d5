"""Builds the static site. None of this is in the game's archive."""
