"""Builds the static site, and runs the project's checks."""
