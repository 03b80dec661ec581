"""Cypher scripts that write."""
