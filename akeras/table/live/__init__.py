"""Live push: one subscription for each process, and one rendering for each audience."""
