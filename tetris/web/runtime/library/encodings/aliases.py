"""Stands in for the other names of a hundred codecs that the runtime does not have."""

aliases = {"utf8": "utf_8", "latin1": "latin_1"}
