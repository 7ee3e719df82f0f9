"""Synthesises every sound of the game. Run it through ../make_sounds."""
