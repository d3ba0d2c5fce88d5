"""How building the site fails."""


class BuildError(Exception):
    """A failure that the user can act on, told in one clear line."""
