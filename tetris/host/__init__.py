"""The only part that knows where the game runs: one protocol, met by `browser` and `desktop`."""
