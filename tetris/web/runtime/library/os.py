"""Stands in for os, most of which is about processes and permissions."""
# ruff: noqa: F401
# mypy: ignore-errors

import sys
from posix import fspath, getcwd, listdir, stat

environ = {}

import posixpath as path  # noqa: E402 (it imports this module in turn)

sys.modules["os.path"] = path
