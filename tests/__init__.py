"""Tests, and the plain twins that they hold the fast code to."""
