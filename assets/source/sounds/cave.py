"""The cave's own sounds: the air of each level, and the things placed in it."""
from .dsp import (Rng, Signal, contour, decay, fade_into_loop, hall, lowpass, mix, noise, pan, peaked, samples, sine,
                  swell, wander, wide)
from .materials import bubble, burst, creak, grit, ring, splash, thud, wind, wood
from .recipe import Recipe, band_limited

AIR_SECONDS = 19
AIR_TAKE = AIR_SECONDS + 4  # two for the echo to build, and two to fade across the seam


def rumble(rng: Rng, top: float) -> Signal:
    return peaked(noise(rng, AIR_TAKE, 35, top, 0.6) * (1 + 0.35 * wander(rng, AIR_TAKE, 0.25)))


def air(rng: Rng, sound: Signal) -> Signal:
    far = hall(rng, sound, 2.5, 0.8)
    return fade_into_loop(far[:, samples(2):], AIR_SECONDS)


def wet_air(rng: Rng) -> Signal:
    """A stream, somewhere behind the rock."""
    stream = [(rng.uniform(0, AIR_TAKE),
               pan(0.07 * rng.exponential() * bubble(350 * 2 ** rng.uniform(0, 2.3), 0.07), rng.uniform(-1, 1)))
              for _ in range(1100)]
    return air(rng, mix(wide(lambda: 0.6 * rumble(rng, 260)),
                        wide(lambda: 0.006 * noise(rng, AIR_TAKE, 700, 4500)), *stream))


def dripstone_air(rng: Rng) -> Signal:
    """Tall and hollow, with stone that chimes."""
    chimes = [(rng.uniform(0, AIR_TAKE), pan(rng.uniform(0.04, 0.2) * ring(rng, rng.uniform(900, 2600), (1, 2.76), 0.5),
                                             rng.uniform(-1, 1))) for _ in range(26)]
    return air(rng, mix(wide(lambda: 0.45 * rumble(rng, 180)),
                        wide(lambda: 0.25 * wind(rng, AIR_TAKE, 220, 2.5)), *chimes))


def mine_air(rng: Rng) -> Signal:
    """Dry, with weather far up the shaft and dust running from the roof."""
    dust = wide(lambda: 0.3 * grit(rng, 150 * wander(rng, AIR_TAKE, 0.4) ** 4, 1500, 6000))
    return air(rng, mix(wide(lambda: 0.55 * rumble(rng, 140)),
                        wide(lambda: 0.35 * wind(rng, AIR_TAKE, 330, 0.7)), dust))


def draught(rng: Rng) -> Signal:
    return fade_into_loop(wind(rng, 15, 470, 0.9), 13)


def drip_in_pool(rng: Rng) -> Signal:
    note = rng.uniform(650, 1300)
    return mix(0.3 * burst(rng, 0.012, 2000, 10000), (0.012, bubble(note, rng.uniform(0.1, 0.17))),
               0.08 * splash(rng, 0.15), (rng.uniform(0.13, 0.2), 0.25 * bubble(note * rng.uniform(1.4, 2), 0.07)))


def drip_on_stone(rng: Rng) -> Signal:
    return mix(burst(rng, 0.025, 1500, 9000), 0.7 * bubble(rng.uniform(1700, 2900), 0.045),
               0.2 * ring(rng, rng.uniform(1100, 1900), (1, 2.76, 5.4), 0.35),
               (0.02, 0.2 * grit(rng, 200 * decay(0.15), 4000, 10000)))


def timber(rng: Rng) -> Signal:
    seconds = rng.uniform(1.2, 2.2)
    groan = creak(rng, seconds, (rng.uniform(14, 30), rng.uniform(50, 110)), wood(rng, rng.uniform(150, 260), 0.07))
    return mix(groan, (seconds * 0.95, 0.7 * wood(rng, 190, 0.2)),
               (seconds, 0.15 * grit(rng, 200 * decay(1.2), 1500, 6000)))


def stones(rng: Rng) -> Signal:
    """A few pebbles, each bouncing to rest."""
    bounces = []
    for _ in range(4):
        start, gap, note = rng.uniform(0, 0.6), rng.uniform(0.2, 0.36), rng.uniform(600, 1900)
        bounces += [(start + gap * (1 - 0.68 ** n) / 0.32, 0.7 ** n * wood(rng, note * rng.uniform(0.9, 1.1), 0.04))
                    for n in range(6)]
    return mix(0.5 * thud(rng, 110, 0.2), 0.3 * grit(rng, 300 * swell(1.8, 0.15, 3), 1200, 6000), *bounces)


def groan(rng: Rng) -> Signal:
    """The weight of the hill, shifting."""
    strain = creak(rng, 3, (rng.uniform(35, 60), rng.uniform(12, 22)), wood(rng, rng.uniform(60, 85), 0.3))
    sag = sine(contour(3.6, (0, 52), (1, 36))) * swell(3.6, 0.3)
    return mix(lowpass(strain, 900), 0.2 * sag, 0.12 * noise(rng, 3.6, 40, 300) * swell(3.6, 0.4),
               (1.6, 0.1 * grit(rng, 200 * swell(1.8, 0.3), 900, 5000)))


RECIPES = [
    band_limited("cave/air_wet_rock", wet_air, -38, looped=True),
    band_limited("cave/air_dripstone", dripstone_air, -38, looped=True),
    Recipe("cave/air_old_mine", mine_air, -38, looped=True),
    Recipe("cave/draught", draught, -22, looped=True),
    Recipe("cave/drip_pool", drip_in_pool, -27, variants=6),
    Recipe("cave/drip_stone", drip_on_stone, -30, variants=6),
    Recipe("cave/timber", timber, -22, variants=4),
    Recipe("cave/stones", stones, -24, variants=3),
    Recipe("cave/groan", groan, -20, variants=3),
]
