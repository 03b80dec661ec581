"""The exact search. `search.py` has the method; only `searcher.py` and `optimal.py` face out."""
