from wordle_graph.export.charts import plot_stats as plot_stats
