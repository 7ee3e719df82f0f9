"""What the player picks up, and what it does. Each thing sounds of what it is made of."""
import numpy as np

from .dsp import (Rng, Signal, contour, decay, hall, lowpass, mix, noise, peaked, respeed, samples, saturate, smear,
                  swell, wander, wrap_into_loop)
from .foley import boot
from .instruments import choir, drum, glass
from .materials import (bubble, burst, chain, click, cloth, creak, flesh, grit, metal, pluck, ring, scrape, swish, thud,
                        wood)
from .recipe import Recipe
from .rhythm import patter, scatter
from .throat import breath


def clink(rng: Rng, hertz: float, seconds: float) -> Signal:
    """Glass."""
    return mix(ring(rng, hertz, (1, 2.32, 4.25), seconds), 0.3 * burst(rng, 0.008, 3000, 10000))


def leather(rng: Rng, seconds: float) -> Signal:
    return creak(rng, seconds, (70, 160), wood(rng, rng.uniform(520, 640), 0.015))


def blade(rng: Rng, seconds: float) -> Signal:
    """Steel drawn along steel, and left ringing."""
    return peaked(mix(scrape(rng, seconds, (2500, 4500, 7500)), (seconds * 0.8, 0.7 * metal(rng, 1750, 0.9))))


def take_tonic(rng: Rng) -> Signal:
    gulps = patter(rng, 0.5, (4.5, 4), lambda _: mix(bubble(rng.uniform(170, 220), 0.12), 0.4 * thud(rng, 130, 0.07)))
    return mix(0.4 * clink(rng, 2100, 0.2), (0.08, 0.3 * creak(rng, 0.14, (300, 600), wood(rng, 1300, 0.01))),
               (0.23, mix(bubble(520, 0.06), 0.5 * burst(rng, 0.02, 600, 3000))), (0.45, 0.8 * gulps),
               (1.1, 0.4 * breath(rng, 0.6, "aao", top=0.15)))


def take_boots(rng: Rng) -> Signal:
    return mix(0.5 * leather(rng, 0.25), (0.25, 0.45 * swish(rng, 0.14, (1500, 4500))),
               (0.42, 0.45 * swish(rng, 0.12, (1800, 5200))), (0.62, boot(rng)), (0.78, boot(rng)))


def take_helmet(rng: Rng) -> Signal:
    return mix(0.4 * scrape(rng, 0.15, (1200, 2200)), (0.1, 0.5 * metal(rng, 470, 0.4)), (0.2, 0.3 * cloth(rng, 0.3)),
               (0.42, lowpass(mix(metal(rng, 310, 0.3), thud(rng, 140, 0.12)), 1800)), (0.58, 0.3 * leather(rng, 0.15)),
               (0.74, 0.5 * click(rng, 2400)))


def take_idol(rng: Rng) -> Signal:
    """Heavier than it looks, and pleased."""
    return smear(rng, mix(0.6 * scrape(rng, 0.25, (500, 1100)), (0.2, 0.7 * metal(rng, 233, 1.3)),
                          (0.2, 0.4 * choir(rng, 50, 1.3, "uoa")), (0.3, 0.35 * choir(rng, 57, 1.2, "uoa")),
                          (0.5, 0.3 * breath(rng, 0.7, "iei", 0.8))), 0.5, 0.2)


def take_arrows(rng: Rng) -> Signal:
    return mix(scatter(rng, 0.25, 8, lambda: wood(rng, rng.uniform(800, 1500), 0.06)),
               (0.25, 0.5 * scrape(rng, 0.2, (3000, 1500))),
               *((0.45 + 0.06 * n, 0.7 * wood(rng, 300 + 30 * n, 0.08)) for n in range(3)))


def take_shield(rng: Rng) -> Signal:
    return mix(0.5 * scrape(rng, 0.22, (600, 1300)), (0.18, wood(rng, 150, 0.3)), (0.18, 0.5 * metal(rng, 350, 0.6)),
               (0.35, 0.45 * leather(rng, 0.3)))


def take_sword(rng: Rng) -> Signal:
    return mix(0.5 * metal(rng, 700, 0.1), (0.05, blade(rng, 0.4)))


def take_bomb(rng: Rng) -> Signal:
    """An iron ball, with powder shifting inside."""
    return mix(0.5 * creak(rng, 0.25, (25, 50), metal(rng, 260, 0.04)), (0.22, metal(rng, 190, 0.14)),
               (0.22, 0.8 * thud(rng, 90, 0.15)),
               *((start, 0.4 * grit(rng, 2500 * swell(0.15), 2500, 7000)) for start in (0.4, 0.58)))


def sand(rng: Rng, shape: Signal) -> Signal:
    return saturate(grit(rng, 3500 * shape, 4000, 9000), 2)


def take_hourglass(rng: Rng) -> Signal:
    return mix(0.6 * wood(rng, 620, 0.07), (0.05, 0.7 * clink(rng, 2640, 0.4)), (0.15, 0.35 * sand(rng, swell(0.5))))


def shoot(rng: Rng) -> Signal:
    string = mix(pluck(rng, rng.uniform(118, 132), 0.35), 0.7 * wood(rng, 240, 0.08))
    return mix(0.25 * leather(rng, 0.07), (0.05, string), (0.05, 0.6 * swish(rng, 0.3, (5200, 2600, 1500), 0.15)))


def quiver_of_shaft(rng: Rng, seconds: float) -> Signal:
    return patter(rng, seconds, (36, 42), lambda share: (1 - share) ** 2 * wood(rng, 430, 0.03))


def hit_flesh(rng: Rng) -> Signal:
    return mix(flesh(rng, 0.22), 0.6 * wood(rng, 330, 0.06), (0.04, 0.35 * quiver_of_shaft(rng, 0.3)))


def hit_rock(rng: Rng) -> Signal:
    """The head rings, and the shaft falls in two."""
    return mix(metal(rng, rng.uniform(2000, 2500), 0.18), burst(rng, 0.04, 900, 8000), 0.7 * wood(rng, 520, 0.06),
               0.3 * grit(rng, 300 * decay(0.4), 2000, 7000),
               (0.22, 0.5 * scatter(rng, 0.35, 6, lambda: wood(rng, rng.uniform(850, 1400), 0.05), 1.5)))


def find_no_arrow(rng: Rng) -> Signal:
    """A hand pats the empty quiver."""
    return mix(0.5 * cloth(rng, 0.3), (0.14, wood(rng, 230, 0.1)), (0.3, 0.7 * wood(rng, 215, 0.12)),
               (0.3, 0.25 * pluck(rng, 84, 0.25)))


def block(rng: Rng) -> Signal:
    """It takes the blow, and splits."""
    splinters = scatter(rng, 0.6, 14, lambda: wood(rng, rng.uniform(350, 1300), 0.06), 1.8)
    return mix(saturate(mix(metal(rng, 350, 1.1), wood(rng, 140, 0.3), thud(rng, 70, 0.3)), 2.5),
               (0.06, 0.5 * splinters))


def cut_down(rng: Rng) -> Signal:
    """One stroke, and the blade snaps."""
    return mix(0.8 * swish(rng, 0.13, (900, 6500), 0.85), (0.11, saturate(mix(flesh(rng, 0.4), blade(rng, 0.1)), 2)),
               (0.3, 0.5 * metal(rng, 2600, 0.4)), (0.62, 0.3 * metal(rng, 1500, 0.3)),
               (0.76, 0.15 * metal(rng, 1500, 0.3)))


def explode(rng: Rng) -> Signal:
    boom = mix(burst(rng, 0.25, 300, 9000), thud(rng, 40, 1.4),
               peaked(noise(rng, 2.2, 30, 900, 0.6) * decay(2.2, 0.005) * (1 + 0.5 * wander(rng, 2.2, 18))))
    debris = scatter(rng, 1.5, 26, lambda: wood(rng, rng.uniform(200, 1300), 0.06), 1.7)
    return hall(rng, mix(saturate(boom, 5), (0.3, 0.22 * debris), (0.2, 0.2 * grit(rng, 700 * decay(2.2), 1200, 6000)),
                         (0.2, 0.04 * glass(rng, 105, 2.2)[::-1])), 1.4, 0.3)


def choose_defence(rng: Rng) -> Signal:
    """Things change places on a belt."""
    return mix(0.5 * leather(rng, 0.14), 0.4 * cloth(rng, 0.25), (0.06, 0.4 * chain(rng, swell(0.1), 3, 1800)),
               (0.18, click(rng, 1500)))


def tick(rng: Rng, hertz: float) -> Signal:
    return mix(wood(rng, hertz, 0.09), 0.5 * click(rng, hertz * 4))


def winding_down(rng: Rng) -> Signal:
    """The noise of a room, as on a tape that someone has put a thumb to."""
    room = mix(0.2 * noise(rng, 1, 150, 4000, 0.5), patter(rng, 1, (14, 14), lambda _: tick(rng, 700)),
               0.4 * glass(rng, 81, 1))
    return peaked(respeed(room, contour(1.2, (0, 1.4), (0.6, 0.5), (1, 0.08))) * swell(1.2, 0.1, 0.8))


def stop_time(rng: Rng) -> Signal:
    halt = mix(0.7 * drum(rng, 41, 1.2), 0.3 * clink(rng, 1320, 1.4))
    return hall(rng, mix(winding_down(rng), (0.9, halt)), 1.3, 0.4)


def run_sand(rng: Rng) -> Signal:
    """Sand, and a slow clock."""
    ticks = [(0.3 + 0.75 * n, tick(rng, (520, 410)[n % 2])) for n in range(4)]
    return wrap_into_loop(mix(0.16 * sand(rng, np.ones(samples(3))), smear(rng, mix(*ticks), 0.7, 0.3)), 3)


def start_time(rng: Rng) -> Signal:
    shards = scatter(rng, 0.35, 12, lambda: clink(rng, rng.uniform(2200, 5200), 0.2), 2)
    return hall(rng, mix(0.6 * shards, 0.5 * burst(rng, 0.06, 2000, 9000), winding_down(rng)[::-1][samples(0.4):],
                         (0.72, 0.6 * drum(rng, 55, 0.5))), 1.0, 0.3)


RECIPES = [
    Recipe("item/tonic", take_tonic, -25),
    Recipe("item/boots", take_boots, -25),
    Recipe("item/helmet", take_helmet, -25),
    Recipe("item/idol", take_idol, -24),
    Recipe("item/arrows", take_arrows, -26),
    Recipe("item/shield", take_shield, -24),
    Recipe("item/sword", take_sword, -25),
    Recipe("item/bomb", take_bomb, -25),
    Recipe("item/hourglass", take_hourglass, -27),
    Recipe("bow/shot", shoot, -20, variants=3),
    Recipe("bow/flesh", hit_flesh, -15, variants=2),
    Recipe("bow/rock", hit_rock, -17, variants=2),
    Recipe("bow/empty", find_no_arrow, -28),
    Recipe("defence/shield", block, -13),
    Recipe("defence/sword", cut_down, -14),
    Recipe("defence/bomb", explode, -11),
    Recipe("defence/choose", choose_defence, -29, variants=2),
    Recipe("hourglass/start", stop_time, -19),
    Recipe("hourglass/sand", run_sand, -29, looped=True),
    Recipe("hourglass/end", start_time, -20),
]
