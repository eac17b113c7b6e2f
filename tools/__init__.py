"""Development tools. None of them is installed with the game."""
