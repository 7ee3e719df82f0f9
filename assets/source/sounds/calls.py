"""How loud each of a creature's calls is, and in how many variants it comes."""
from collections.abc import Callable

from .dsp import Rng, Signal
from .recipe import Recipe

LEVELS = {"presence": -21, "idle": -19, "move": -21, "appear": -20, "notice": -15, "warn": -13, "strike": -11,
          "flinch": -18, "burn": -15, "die": -14, "sleep": -16, "stir": -14, "wake": -12}
VARIANTS = {"move": 4, "idle": 3, "notice": 3, "warn": 3, "strike": 3}  # those heard most; the rest come in two


def voice_of(kind: str, *calls: Callable[[Rng], Signal], louder: float = 0) -> list[Recipe]:
    """Each of `calls` is a function named as the call is. `louder` is in decibels."""
    named = {call.__name__: call for call in calls}
    return [Recipe(f"{kind}/{name}", call, LEVELS[name] + louder, VARIANTS.get(name, 2),
                   looped=name in ("presence", "sleep")) for name, call in named.items()]
