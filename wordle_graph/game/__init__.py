"""Playing, reviewing and remembering games."""
