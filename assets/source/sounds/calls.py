"""How loud each of a creature's calls is, and in how many variants it comes."""
from collections.abc import Callable
from dataclasses import replace

from .dsp import Rng, Signal
from .recipe import Recipe, compact

LEVELS = {"presence": -21, "idle": -19, "move": -21, "appear": -20, "notice": -15, "warn": -13, "strike": -11,
          "flinch": -18, "burn": -15, "die": -14, "sleep": -16, "stir": -14, "wake": -12}
VARIANTS = {"move": 4, "idle": 3, "notice": 3, "warn": 3, "strike": 3}  # those heard most; the rest come in two


def voice_of(kind: str, *calls: Callable[[Rng], Signal], louder: float = 0) -> list[Recipe]:
    """Each of `calls` is a function named as the call is. `louder` is in decibels."""
    named = {call.__name__: call for call in calls}
    return [compact(f"{kind}/{name}", call, LEVELS[name] + louder, VARIANTS.get(name, 2),
                    looped=name in ("presence", "sleep")) for name, call in named.items()]


def dulled(recipes: list[Recipe]) -> list[Recipe]:
    """In fewer bytes again, for voices that have little above 8 kHz."""
    return [replace(recipe, rate=16000, variants=min(recipe.variants, 3)) for recipe in recipes]
