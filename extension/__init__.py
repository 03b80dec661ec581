"""The browser extension's source."""
