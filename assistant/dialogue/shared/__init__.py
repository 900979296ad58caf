"""What several modes do alike. Each module has its functions, and the rows that modes put in their tables."""
