"""Finding and judging placements: the computer player, hints, reviews, finesse and lessons."""
