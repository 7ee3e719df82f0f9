"""What the player does in a plant: leaps, blows of a spanner, throws, and things made from salvage."""
import numpy as np

from .dsp import (Rng, Signal, contour, decay, fade_into_loop, lowpass, mix, noise, peaked, samples, saturate, sine,
                  smear, swell, wander)
from .foley import boot
from .materials import (arc, burst, chain, click, cloth, creak, flesh, grit, hiss, metal, pluck, ring, scrape, swish,
                        thud, wood)
from .plant import run_down
from .recipe import Recipe
from .rhythm import patter, scatter
from .throat import breath, cry


def grunt(rng: Rng, seconds: float, vowels: str, *tune: tuple[float, float]) -> Signal:
    return cry(rng, rng.uniform(120, 145) * contour(seconds, *tune), vowels, 1.0, 0.3, 1.3) * swell(seconds, 0.15)


def pockets(rng: Rng, seconds: float) -> Signal:
    """Salvage, jolted under cloth."""
    return lowpass(chain(rng, decay(seconds), 6, 1500), 3500)


def teeter(rng: Rng) -> Signal:
    """A boot skids, breath is snatched, and what was kicked over goes on falling."""
    pebbles = [(0.3 + 0.3 * n + rng.uniform(0, 0.1),
                0.3 * 0.6 ** n * wood(rng, rng.uniform(900, 1500) * 0.9 ** n, 0.05)) for n in range(4)]
    return mix(0.7 * scrape(rng, 0.2, (900, 2600)), (0.06, 0.7 * breath(rng, 0.3, "aei", top=0.7)),
               (0.1, 0.3 * grit(rng, 400 * decay(0.8), 1500, 6000)), *pebbles)


def heave(rng: Rng) -> Signal:
    return mix(0.7 * grunt(rng, 0.17, "ua", (0, 1), (1, 1.25)), 0.4 * cloth(rng, 0.3),
               (0.05, 0.4 * swish(rng, 0.38, (350, 900, 500), 0.45)))


def land(rng: Rng) -> Signal:
    return mix(boot(rng), (0.035, boot(rng)), 0.9 * thud(rng, 58, 0.25), (0.03, 0.35 * pockets(rng, 0.3)),
               (0.05, 0.4 * grunt(rng, 0.2, "ou", (0, 1.1), (1, 0.7))), (0.06, 0.25 * scrape(rng, 0.2, (2200, 1100))))


def sprint(rng: Rng) -> Signal:
    return mix(0.7 * breath(rng, 0.22, "aao", top=0.15), (0.3, 0.6 * breath(rng, 0.25, "oei", top=0.7)),
               0.5 * cloth(rng, 0.6), 0.4 * pockets(rng, 0.25), (0.22, 0.4 * pockets(rng, 0.25)))


def swing(rng: Rng) -> Signal:
    return mix(swish(rng, 0.26, (180, rng.uniform(600, 800), 260), 0.55), 0.25 * cloth(rng, 0.2),
               0.3 * grunt(rng, 0.14, "ua", (0, 1), (1, 1.1)))


def hit(rng: Rng) -> Signal:
    """Four pounds of drop-forged steel, which rings in the hand afterwards."""
    blow = mix(thud(rng, rng.uniform(68, 82), 0.22), 0.7 * flesh(rng, 0.16),
               0.7 * wood(rng, rng.uniform(380, 480), 0.06))
    return mix(saturate(blow, 2.5), 0.35 * ring(rng, rng.uniform(690, 740), (1, 2.76, 5.4, 8.9), 0.6))


def cast(rng: Rng) -> Signal:
    return mix(0.5 * cloth(rng, 0.18), (0.04, swish(rng, 0.22, (600, 2400, 1400), 0.5)))


def bounces(rng: Rng, hertz: float, seconds: float) -> Signal:
    gap = rng.uniform(0.1, 0.15)
    return peaked(mix(*((gap * (1 - 0.62 ** n) / 0.38, 0.65 ** n * metal(rng, hertz * rng.uniform(0.95, 1.05), seconds))
                        for n in range(5))))


def rivets_land(rng: Rng) -> Signal:
    return scatter(rng, 0.12, 4, lambda: bounces(rng, rng.uniform(1900, 3200), 0.1))


def drop(rng: Rng) -> Signal:
    return mix(bounces(rng, rng.uniform(520, 800), 0.14), 0.5 * thud(rng, 130, 0.07))


def burning(rng: Rng, seconds: float) -> Signal:
    roar = noise(rng, seconds, 900, 7000, 0.25) * (1 + 0.3 * wander(rng, seconds, 17))
    spitting = grit(rng, np.full(samples(seconds), 35.0), 1200, 6000)[:samples(seconds)]
    return peaked(0.2 * roar + 0.06 * noise(rng, seconds, 90, 400) + spitting)


def flare_lights(rng: Rng) -> Signal:
    return mix(0.7 * scrape(rng, 0.1, (2000, 5000)), (0.08, 0.8 * thud(rng, 150, 0.08)),
               (0.08, burning(rng, 0.7) * swell(0.7, 0.12, 1)))


def flare_burns(rng: Rng) -> Signal:
    return fade_into_loop(burning(rng, 5), 3)


def flare_dies(rng: Rng) -> Signal:
    gaps = lowpass(1.0 * (wander(rng, 1.0, 18) > contour(1.0, (0, -0.7), (1, 0.7))), 120)
    return mix(burning(rng, 1.0) * gaps * swell(1.0, 0.1, 0.8), (0.9, 0.3 * thud(rng, 170, 0.06)))


def craft(rng: Rng) -> Signal:
    """A snip, three twists, and a tap to seat it."""
    twists = [(0.13 + 0.13 * n, 0.6 * creak(rng, 0.11, (90, 170 + 40 * n), metal(rng, 1500, 0.02))) for n in range(3)]
    return mix(click(rng, 2400), *twists, (0.56, 0.8 * metal(rng, 820, 0.12)))


def pat_pockets(rng: Rng) -> Signal:
    return mix(*((start, mix(burst(rng, 0.07, 150, 1400), 0.4 * cloth(rng, 0.16))) for start in (0, 0.17)))


def break_seam(rng: Rng) -> Signal:
    junk = scatter(rng, 0.9, 26, lambda: metal(rng, 200 * 2 ** rng.uniform(0, 3), rng.uniform(0.1, 0.35)), 1.8)
    return saturate(mix(thud(rng, 70, 0.25), metal(rng, 175, 0.5), (0.04, junk),
                        (0.1, 0.3 * scrape(rng, 0.5, (2400, 800))), (0.8, 0.3 * bounces(rng, 1100, 0.12))), 1.6)


def shove(rng: Rng) -> Signal:
    return mix(scrape(rng, 0.26, (1500, 600)), (0.2, 0.7 * thud(rng, rng.uniform(75, 95), 0.14)))


def fall(rng: Rng) -> Signal:
    """It meets the side twice on the way down, and the bottom long after you have stopped expecting it."""
    knocks = [(start, gain * lowpass(mix(metal(rng, hertz, 0.6), thud(rng, 80, 0.2)), top))
              for start, gain, hertz, top in ((0.6, 0.6, 230, 3000), (1.35, 0.3, 170, 1200), (2.9, 0.6, 75, 500))]
    rush = swish(rng, 1.8, (1300, 500, 200), 0.12)
    return smear(rng, mix(0.7 * scrape(rng, 0.22, (900, 2200)), (0.1, 0.3 * rush), *knocks), 0.9, 0.5)[:samples(3.9)]


def rivet_shot(rng: Rng) -> Signal:
    crack = mix(burst(rng, 0.09, 500, 9000), thud(rng, 120, 0.12), 0.7 * metal(rng, rng.uniform(950, 1100), 0.12))
    return mix(saturate(crack, 4), (0.03, 0.35 * hiss(rng, 0.3, (6000, 2500), 0.08)))


def ricochet(rng: Rng) -> Signal:
    spin = 1 + 0.6 * sine(np.full(samples(0.45), 70.0))
    whine = sine(rng.uniform(2900, 3500) * contour(0.45, (0, 1), (1, 0.4))) * spin
    return mix(0.7 * swish(rng, 0.08, (5000, 2000), 0.6), (0.07, metal(rng, 1300, 0.12)),
               (0.08, 0.35 * whine * decay(0.45) ** 0.5))


def drain(rng: Rng) -> Signal:
    return mix(0.6 * arc(rng, 0.35) * swell(0.35, 0.1, 1), (0.05, 0.7 * run_down(0.9, 900)))


def scrap(rng: Rng) -> Signal:
    return mix(0.5 * scrape(rng, 0.1, (1400, 2600)), (0.06, metal(rng, 430, 0.22)), (0.15, 0.6 * metal(rng, 610, 0.16)))


def wire(rng: Rng) -> Signal:
    return mix(0.6 * creak(rng, 0.2, (70, 160), metal(rng, 2600, 0.02)), (0.12, 0.7 * pluck(rng, 310, 0.3)))


def cell(rng: Rng) -> Signal:
    return mix(wood(rng, 720, 0.06), (0.07, 0.6 * wood(rng, 800, 0.05)), (0.12, 0.3 * arc(rng, 0.07)))


def fuse(rng: Rng) -> Signal:
    """Porcelain, with brass ends."""
    return mix(ring(rng, 2350, (1, 2.3), 0.22), 0.5 * click(rng, 1800), (0.09, 0.6 * ring(rng, 3130, (1, 2.3), 0.25)))


def rivets(rng: Rng) -> Signal:
    return patter(rng, 0.22, (45, 25), lambda _: metal(rng, rng.uniform(1900, 3200), 0.09))


def flare(rng: Rng) -> Signal:
    """A card tube, with powder in it."""
    return mix(wood(rng, 340, 0.09), (0.05, 0.5 * grit(rng, 2500 * swell(0.25, 0.3), 2500, 7000)))


RECIPES = [
    Recipe("move/teeter", teeter, -24, variants=2),
    Recipe("move/heave", heave, -26, variants=3),
    Recipe("move/land", land, -21, variants=3),
    Recipe("move/sprint", sprint, -29, variants=2),
    Recipe("spanner/swing", swing, -23, variants=3),
    Recipe("spanner/hit", hit, -13, variants=3),
    Recipe("throw/cast", cast, -25, variants=2),
    Recipe("throw/rivets", rivets_land, -21, variants=2),
    Recipe("flare/light", flare_lights, -21),
    Recipe("flare/burn", flare_burns, -22, looped=True),
    Recipe("flare/die", flare_dies, -23),
    Recipe("salvage/craft", craft, -24, variants=2),
    Recipe("salvage/lack", pat_pockets, -28),
    Recipe("salvage/seam", break_seam, -16, variants=2),
    Recipe("salvage/drop", drop, -24, variants=2),
    Recipe("fight/shove", shove, -22, variants=2),
    Recipe("fight/fall", fall, -15, variants=2),
    Recipe("fight/shot", rivet_shot, -11, variants=2),
    Recipe("fight/ricochet", ricochet, -18, variants=2),
    Recipe("light/drain", drain, -20),
    *(Recipe(f"item/{make.__name__}", make, -26) for make in (scrap, wire, cell, fuse, rivets, flare)),
]
