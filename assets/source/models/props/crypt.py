"""What the monks left. A wall is the plane z = 0, with the room toward -z."""
import numpy as np

from ..solids import ORIGIN, Material, Solid, X, Y, Z
from .bones import long_bone, shrouded_body, skull
from .finishes import PITCH, RUSTY_IRON, SHROUD, TINTED_ROCK
from .goods import candle
from .ironwork import chain
from .prop import SIDES, Rng, around, recipes, spread, toward, variants


def remains(model: Solid, rng: Rng) -> None:
    """On the sill of a niche."""
    shrouded, ranked, heaped, _ = variants(model, 4)  # whoever lay in the last has got up
    shrouded_body(shrouded.of(SHROUD).turned(90).scaled((0.68, 0.75, 0.64)), rng, corded=False)
    for x in (-0.19, -0.09, 0.11, 0.2):
        skull(ranked.at((x, 0.045, -0.02)).turned(spread(rng, 25)), fine=False)
    skull(heaped.at((0.18, 0.046, -0.03)).turned(-20))
    for y in (0.012, 0.03, 0.045):
        long_bone(heaped, (0.07, y, spread(rng, 0.08)), (-0.18, y, spread(rng, 0.08)))


def lone_skull(model: Solid, _: Rng) -> None:
    """About its middle."""
    skull(model)


def niche_skull(model: Solid, _: Rng) -> None:
    skull(model.at(0.052 * Y).tipped(8).scaled(1.15), fine=False)


def urn(model: Solid, _: Rng) -> None:
    clay = model.of(Material("clay", (0.13, 0.07, 0.04), 0.15, relief=0.8)).worn(0.1, 0.6)
    lidded, handled = variants(clay, 2)
    lidded.lathe([(0.048, 0), (0.03, 0.03), (0.082, 0.12), (0.088, 0.19), (0.04, 0.24), (0.056, 0.262), (0.012, 0.28),
                  (0, 0.3)], 8)
    handled.lathe([(0.04, 0), (0.085, 0.1), (0.075, 0.18), (0.028, 0.23), (0.042, 0.29), (0, 0.25)], 8)
    for side in SIDES:
        handled.wire([(0.07 * side, 0.18, 0), (0.078 * side, 0.25, 0), (0.03 * side, 0.262, 0)], 0.008, 3)


def corona(model: Solid, rng: Rng) -> None:
    """A hoop of dead candles, half a tile in radius, whose chains meet as far above it."""
    iron = model.of(RUSTY_IRON)
    iron.lathe([(0.5, -0.025), (0.508, 0), (0.5, 0.025), (0.492, 0), (0.5, -0.025)], 24)
    for index, bearing in enumerate(around(12)):
        rim = toward(bearing, 0.5)
        iron.at(rim).lathe([(0, -0.05), (0.008, 0.02), (0.032, 0.035)], 5)
        candle(model.at(rim + 0.03 * Y), rng.uniform(0.04, 0.15), None)
        if index % 3 == 0:
            iron.wire([rim, 0.5 * Y], 0.008, 3)


def sconce(model: Solid, _: Rng) -> None:
    iron = model.of(RUSTY_IRON)
    iron.extrusion([(0, -0.11), (0.028, -0.06), (0.028, 0.06), (0, 0.1), (-0.028, 0.06), (-0.028, -0.06)], 0.012)
    iron.wire([(0, -0.06, 0), (0, -0.05, -0.08), (0, 0.03, -0.11)], 0.007, 4, 2)
    cresset = iron.at((0, 0.02, -0.11))
    cresset.at(0.09 * Y).ring(0.045, 0.005, 7, 3)
    for bearing in around(5):
        cresset.turned(bearing).tube([(ORIGIN, 0.005), ((0, 0.05, 0.036), 0.005), ((0, 0.13, 0.052), 0)], 3)
    cresset.of(PITCH).ball(0.055 * Y, 0.03, 5)


def fetters(model: Solid, _: Rng) -> None:
    for x, links in ((-0.17, 5), (0.17, 7)):
        staple = model.at((x, 0.88, -0.025)).of(RUSTY_IRON)
        staple.box(0.015 * Z, (0.028, 0.028, 0.018))
        chain(staple, np.outer(np.arange(links + 1), -0.045 * Y), 0.0045)
        cuff = staple.at(-(0.045 * links + 0.03) * Y).tipped(70)
        cuff.lathe([(0.036, -0.012), (0.036, 0.012), (0.03, 0.012), (0.03, -0.012), (0.036, -0.012)], 8)


def ledger_stone(model: Solid, _: Rng) -> None:
    """Pushed a little off its grave."""
    model.of(TINTED_ROCK.toned(0.03)).box(ORIGIN, (0.22, 0.006, 0.42))
    lid = model.turned(7).at(0.03 * X).of(TINTED_ROCK).worn(0.3)
    lid.box(ORIGIN, (0.22, 0.022, 0.42), 0.01)
    lid.box(ORIGIN, (0.022, 0.034, 0.33), 0.008)
    lid.box(-0.15 * Z, (0.14, 0.033, 0.022), 0.008)


RECIPES = recipes("crypt", remains, lone_skull, niche_skull, urn, corona, sconce, fetters, ledger_stone)
