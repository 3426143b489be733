"""What the benchmarks share: building, timing, one format of results, and its tables and plots."""
