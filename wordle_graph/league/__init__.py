"""A league of the results that people share in a group chat."""
