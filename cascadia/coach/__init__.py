"""Hints and the review of a game, from the evaluator and the search that `expert` plays with."""
