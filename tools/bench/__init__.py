"""Benchmarks. Their figures are in docs/benchmarks.md."""
