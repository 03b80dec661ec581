"""The bundled word lists and strategy trees."""
