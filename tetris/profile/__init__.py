"""What a player keeps: settings, records and saved games, to and from text."""
