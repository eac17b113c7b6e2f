"""The computer players. They are handed a `State`, so they know what a person at the table knows.

docs/opponents.md explains how the parts fit together.
"""
