from wordle_graph.export.site import serve_site as serve_site
