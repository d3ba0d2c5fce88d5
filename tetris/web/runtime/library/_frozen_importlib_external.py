"""Stands in for the half of importlib that searches `sys.path`. Here every module is built in or frozen."""


def _install(bootstrap: object) -> None:
    pass
