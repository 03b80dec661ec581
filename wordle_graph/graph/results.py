from wordle_graph.graph.database import Transaction


def drop_results(transaction: Transaction, name: str) -> None:
    pass
