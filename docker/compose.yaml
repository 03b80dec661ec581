# Included by ../compose.yaml, so paths start from the project's root.
services:
  neo4j:
    image: neo4j:5.26.30-community
    ports:
      - "127.0.0.1:7474:7474"
      - "127.0.0.1:7687:7687"
    environment:
      # Applies on the first start only. The image refuses a variable named NEO4J_PASSWORD.
      # It takes a password of 8 characters or more that has no /, and else exits.
      NEO4J_AUTH: neo4j/${NEO4J_PASSWORD:-wordle-graph}
      NEO4J_server_memory_heap_max__size: ${WORDLE_GRAPH_HEAP:-1g}
      NEO4J_server_memory_pagecache_size: 256m
      # Room for the log is claimed ahead, so that a disk that fills is unlikely to tear it.
      NEO4J_db_tx__log_preallocate: "true"
      # The image holds APOC, and downloads Graph Data Science as it starts. File access stays off.
      NEO4J_PLUGINS: '["apoc", "graph-data-science"]'
      NEO4J_dbms_security_procedures_unrestricted: gds.*,apoc.meta.*
      # Neo4j Browser's page may reach this machine only: no analytics, and no fonts from outside.
      NEO4J_dbms_security_http__static__content__security__policy__header: >-
        default-src 'self'; script-src 'self'; img-src 'self' data:;
        style-src 'self' 'unsafe-inline'; font-src 'self' data:; base-uri 'none'; object-src 'none';
        frame-ancestors 'none';
        connect-src 'self' ws://127.0.0.1:* ws://localhost:* http://127.0.0.1:* http://localhost:*
      NEO4J_dbms_usage__report_enabled: "false"
      NEO4J_client_allow__telemetry: "false"
    volumes:
      - neo4j-data:/data
      # Not under /var/lib/neo4j, where the image would take ownership of the files.
      - ./data:/import:ro
    healthcheck:
      test: ["CMD-SHELL", 'cypher-shell -u neo4j -p "$${NEO4J_AUTH#neo4j/}" "RETURN 1"']
      interval: 10s
      timeout: 10s
      retries: 6
      start_period: 30s

volumes:
  neo4j-data:
