name: wordle-graph
include:
  - path: docker/compose.yaml
    project_directory: .
