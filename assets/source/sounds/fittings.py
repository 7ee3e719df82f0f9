"""What is built into a chamber: its chest, its door and its spikes."""
from .dsp import Rng, Signal, contour, decay, hall, lowpass, mix, noise, saturate, smear, swell, wander
from .instruments import choir, drum, glass, piano
from .materials import burst, chain, click, creak, flesh, grit, metal, scrape, thud, wood
from .recipe import Recipe
from .rhythm import patter, scatter


def open_chest(rng: Rng) -> Signal:
    """The key, the hasp, a dry hinge, and the lid falling back."""
    hinge = creak(rng, 0.6, (45, 150), wood(rng, rng.uniform(400, 460), 0.04))
    return mix(0.3 * scrape(rng, 0.1, (3000, 5000)), (0.1, 0.7 * click(rng, 1500)), (0.17, 0.6 * metal(rng, 880, 0.2)),
               (0.22, 0.6 * hinge), (0.8, mix(wood(rng, 135, 0.3), 0.6 * thud(rng, 85, 0.2))),
               (0.82, 0.15 * grit(rng, 200 * decay(0.6), 1500, 6000)))


def rattle_chest(rng: Rng) -> Signal:
    return patter(rng, 0.32, (10, 8), lambda share: (1 - 0.5 * share) * mix(
        wood(rng, rng.uniform(150, 180), 0.14), (0.02, 0.6 * metal(rng, rng.uniform(850, 950), 0.12))))


def bolt(rng: Rng, hertz: float) -> Signal:
    return mix(0.4 * scrape(rng, 0.12, (1200, 2600)), (0.1, metal(rng, hertz, 0.25)), (0.1, 0.6 * thud(rng, 110, 0.1)))


def open_door(rng: Rng) -> Signal:
    """The amulet sings in its socket, the bolts draw themselves, and it is hauled up. Cut to timing.hpp."""
    winch = mix(creak(rng, 1.1, (11, 19), metal(rng, 380, 0.12)), 0.4 * chain(rng, swell(1.1), 24, 900))
    return mix(0.5 * click(rng, 1100), 0.25 * glass(rng, 86, 0.9), (0.05, 0.7 * bolt(rng, 420)),
               (0.2, 0.8 * bolt(rng, 330)), (0.35, 0.6 * winch), (0.35, 0.5 * scrape(rng, 1.1, (250, 520, 300))),
               (0.5, 0.05 * noise(rng, 1.5, 80, 900, 0.5) * swell(1.5)), (1.45, 0.6 * wood(rng, 82, 0.45)))


def rattle_door(rng: Rng) -> Signal:
    return mix(thud(rng, 62, 0.35), 0.8 * wood(rng, 92, 0.4), (0.18, 0.6 * wood(rng, 98, 0.35)),
               0.5 * patter(rng, 0.35, (11, 8), lambda _: metal(rng, rng.uniform(330, 380), 0.25)))


def slam_door(rng: Rng) -> Signal:
    """It shuts, the bolts shoot, and the room behind it falls in."""
    blow = mix(0.7 * thud(rng, 44, 0.7), wood(rng, 120, 0.5), 0.9 * metal(rng, 210, 1.2), burst(rng, 0.3, 300, 5000))
    rocks = scatter(rng, 1.5, 22, lambda: thud(rng, rng.uniform(45, 130), 0.3), 1.6)
    fall = lowpass(mix(rocks, 0.2 * noise(rng, 2, 30, 300) * swell(2, 0.2) * (1 + 0.5 * wander(rng, 2, 9))), 600)
    return mix(saturate(blow, 3), (0.25, 0.45 * bolt(rng, 330)), (0.4, 0.45 * bolt(rng, 420)),
               (0.55, 0.55 * fall), (0.1, 0.12 * grit(rng, 300 * decay(2), 1500, 6000)))


def dig_beyond(rng: Rng) -> Signal:
    """Many picks, very fast, and then none."""
    def pick(_: float) -> Signal:
        return mix(metal(rng, rng.uniform(420, 700), 0.18), thud(rng, rng.uniform(80, 130), 0.15))
    work = mix(patter(rng, 1.9, (3, 9), pick), (0.5, 0.7 * patter(rng, 1.4, (4, 11), pick)),
               0.4 * grit(rng, 500 * swell(2.4, 0.7), 250, 1500), (2.0, thud(rng, 48, 0.7)))
    return smear(rng, lowpass(work, 2200), 0.5, 0.3)


def tally(rng: Rng) -> Signal:
    """Four strokes of chalk and one across, and the banksman's bell."""
    strokes = [(0.12 * n, 0.35 * scrape(rng, 0.08, (2400, 4200))) for n in range(4)]
    return hall(rng, mix(*strokes, (0.5, 0.45 * scrape(rng, 0.2, (4200, 2200))), (0.72, 0.5 * metal(rng, 587, 1.8)),
                         (0.72, 0.6 * piano(rng, 50, 2)), (0.8, 0.4 * piano(rng, 57, 2))), 1.4, 0.35)


def take_amulet(rng: Rng) -> Signal:
    """A fine chain, and a pulse."""
    return hall(rng, mix(0.45 * chain(rng, swell(0.45, 0.3), 18, 3600), 0.3 * glass(rng, 86, 1.8),
                         (0.1, 0.35 * choir(rng, 62, 1.8, "uoa")), (0.5, 0.5 * drum(rng, 49, 0.4)),
                         (0.74, 0.35 * drum(rng, 58, 0.35))), 1.2, 0.35)


def cock_spikes(rng: Rng) -> Signal:
    """A pawl runs over three teeth, and catches."""
    return saturate(mix(*((0.055 * n, 0.5 * click(rng, 1700 + 250 * n)) for n in range(3)),
                        0.25 * creak(rng, 0.2, (150, 320), metal(rng, 1200, 0.03)),
                        (0.2, mix(click(rng, 2900), 0.6 * metal(rng, 1450, 0.15)))), 2)


def raise_spikes(rng: Rng) -> Signal:
    points = scatter(rng, 0.04, 5, lambda: metal(rng, rng.uniform(1500, 2600), 0.6))
    return saturate(mix(0.8 * scrape(rng, 0.09, (2000, 7000)),
                        (0.07, mix(0.8 * points, metal(rng, 290, 0.2), 0.8 * thud(rng, 95, 0.15)))), 1.8)


def lower_spikes(rng: Rng) -> Signal:
    rust = scrape(rng, 0.42, (3400, 1700, 800)) * contour(0.42, (0, 1), (1, 0.7))
    return mix(rust, 0.4 * creak(rng, 0.4, (34, 14), metal(rng, 520, 0.05)),
               (0.4, mix(0.8 * wood(rng, 150, 0.14), 0.6 * thud(rng, 75, 0.18))))


def spikes_wound(rng: Rng) -> Signal:
    return saturate(mix(flesh(rng, 0.35), (0.04, 0.8 * flesh(rng, 0.25)), 0.5 * metal(rng, 1700, 0.1),
                        0.5 * grit(rng, 2000 * swell(0.15, 0.3), 1500, 6000)), 1.6)


RECIPES = [
    Recipe("chest/open", open_chest, -19, variants=2),
    Recipe("chest/rattle", rattle_chest, -20, variants=2),
    Recipe("door/open", open_door, -17, variants=2),
    Recipe("door/rattle", rattle_door, -19, variants=2),
    Recipe("door/slam", slam_door, -12, variants=2),
    Recipe("door/digging", dig_beyond, -16, variants=2),
    Recipe("door/tally", tally, -24),
    Recipe("item/amulet", take_amulet, -24),
    Recipe("spikes/click", cock_spikes, -21, variants=3),
    Recipe("spikes/rise", raise_spikes, -18, variants=3),
    Recipe("spikes/sink", lower_spikes, -24, variants=3),
    Recipe("spikes/wound", spikes_wound, -15, variants=2),
]
