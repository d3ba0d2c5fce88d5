"""A game is its replay: the file, playing one live, seeking in one and sharing one."""
