"""Queries that read, one to a file."""
