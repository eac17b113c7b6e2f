"""Trains the evaluator's weights by self-play. See docs/opponents.md."""

import os

# The cores belong to self-play, and sums taken on one thread do not depend on how many there are.
os.environ["OPENBLAS_NUM_THREADS"] = "1"
