"""The synthesiser and the score that make assets/sounds."""
