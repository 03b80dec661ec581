"""Users' tables. Every importer gets its rows, headers, dates and numbers here."""
