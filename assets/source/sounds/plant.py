"""A plant: its air and its floor, and the machinery that comes back to life in it."""
import numpy as np

from .cave import AIR_TAKE, air, rumble
from .dsp import (Rng, Signal, contour, convolve, decay, fade_into_loop, lowpass, mix, noise, peaked, saturate, saw,
                  sine, smear, sweep, swell, times, wander, wide, wrap_into_loop)
from .foley import boot
from .materials import arc, bubble, burst, chain, click, creak, grit, hiss, metal, ring, scrape, thud, wind, wood
from .music import somewhere
from .recipe import Recipe, band_limited
from .rhythm import patter, scatter

MAINS = 49  # hertz: a little slow, and so the G below the score's D


def step_on_concrete(rng: Rng) -> Signal:
    return mix(boot(rng), 0.5 * burst(rng, 0.035, 900, 6000), 0.2 * wood(rng, rng.uniform(380, 480), 0.04),
               (0.07, 0.14 * grit(rng, 700 * decay(0.18), 2500, 8000)))


def step_on_plate(rng: Rng) -> Signal:
    """It is loose at one corner."""
    return mix(boot(rng), 0.55 * metal(rng, rng.uniform(165, 215), 0.4),
               (rng.uniform(0.08, 0.12), 0.25 * metal(rng, rng.uniform(420, 560), 0.2)))


def girder(rng: Rng, seconds: float) -> Signal:
    """Steel takes up a load."""
    slow, fast = rng.uniform(28, 50), rng.uniform(70, 130)
    rates = (slow, fast) if rng.random() < 0.5 else (fast, slow)
    return creak(rng, seconds, rates, metal(rng, rng.uniform(85, 150), 0.35))


def dead_air(rng: Rng) -> Signal:
    """Wind over the mouths of ducts, roof sheets that tick, and someone dropping things a long way off."""
    ticks = [(rng.uniform(0, AIR_TAKE),
              somewhere(rng, rng.uniform(0.03, 0.1) * metal(rng, rng.uniform(700, 1900), 0.1))) for _ in range(14)]
    far = [(start, somewhere(rng, 0.3 * lowpass(sound, 700)))
           for start, sound in ((6, metal(rng, 92, 2.5)), (11, girder(rng, 2.5)), (16.5, metal(rng, 140, 1.5)))]
    return air(rng, mix(wide(lambda: 0.5 * rumble(rng, 130)), wide(lambda: 0.22 * wind(rng, AIR_TAKE, 147, 4)),
                        *ticks, *far))


def drip_on_iron(rng: Rng) -> Signal:
    return mix(0.7 * burst(rng, 0.012, 2000, 9000), ring(rng, rng.uniform(520, 1150), (1, 1.59, 2.3, 3.6, 5.1), 0.4),
               0.3 * bubble(rng.uniform(1800, 2600), 0.04))


def settling(rng: Rng) -> Signal:
    """A girder shifts, and sets the chains that hang from it swinging."""
    seconds = rng.uniform(1.0, 1.6)
    swings = [(seconds + 0.55 * n, 0.35 * 0.65 ** n * chain(rng, swell(0.4), 7, rng.uniform(600, 1000)))
              for n in range(3)]
    return mix(girder(rng, seconds), (0.9 * seconds, 0.7 * metal(rng, rng.uniform(70, 130), 1.4)), *swings)


def chasm(rng: Rng) -> Signal:
    """One slow breath, out and in."""
    shaft = sweep(noise(rng, 8), (150, 260, 190, 120, 150, 170), 5)
    lip = sweep(noise(rng, 8), (700, 1300, 600, 700), 2)
    breathing = 1.15 + np.sin(2 * np.pi * times(8) / 6)
    return fade_into_loop((shaft + 0.5 * lip + 0.12 * noise(rng, 8, 1500, 6000)) * breathing, 6)


def hum(rng: Rng, seconds: float, brightness: float) -> Signal:
    """Iron in an alternating field. It loops if `seconds` is whole."""
    return peaked(mix(*(np.sin(2 * np.pi * (2 * MAINS * n * times(seconds) + rng.random())) * rng.uniform(0.4, 1)
                        / n ** (2 - brightness) for n in range(1, 40))))


def lamps(rng: Rng) -> Signal:
    """Old chokes, and one tube that is going."""
    sizzle = noise(rng, 3, 2500, 6500) * np.sin(2 * np.pi * MAINS * times(3)) ** 8
    throb = 1 + 0.12 * np.sin(2 * np.pi * times(3) * 2 / 3)
    return mix(hum(rng, 3, 0.8) * throb, 0.05 * sizzle * swell(3, 0.4, 6))


def contactor(rng: Rng) -> Signal:
    return saturate(mix(thud(rng, 72, 0.25), metal(rng, rng.uniform(230, 280), 0.25), 0.8 * click(rng, 900)), 2)


def lamps_strike(rng: Rng) -> Signal:
    """Bank after bank, each with a stutter."""
    def tube() -> Signal:
        return mix(0.5 * metal(rng, rng.uniform(2600, 3600), 0.08), hum(rng, 0.09, 1.4) * swell(0.09, 0.2, 0.5))
    return mix(contactor(rng), (0.3, 0.6 * contactor(rng)), (0.62, 0.4 * contactor(rng)),
               (0.08, 0.5 * scatter(rng, 1.0, 11, tube)), 0.25 * hum(rng, 1.7, 1.1) * swell(1.7, 0.6))


def run_down(seconds: float, hertz: float) -> Signal:
    motor = lowpass(saw(hertz * contour(seconds, (0, 1), (0.4, 0.5), (1, 0.2))), 1400)
    return peaked(motor * swell(seconds, 0.04, 1.5))


def lamps_die(rng: Rng) -> Signal:
    cooling = scatter(rng, 1.0, 5, lambda: metal(rng, rng.uniform(2200, 3400), 0.05))
    return mix(contactor(rng), 0.4 * run_down(1.2, 4 * MAINS), (0.5, 0.12 * cooling))


def stroke(rng: Rng, weight: float) -> Signal:
    """One cylinder fires, down an iron exhaust."""
    pipe = ring(rng, 2 * MAINS, (1, 1.5, 2.02, 3.1, 4.2, 6.3), 0.12)
    bang = mix(thud(rng, MAINS, 0.2), peaked(convolve(burst(rng, 0.06, 60, 1400), pipe)))
    return mix(weight * saturate(bang, 2.5), (0.06, 0.14 * metal(rng, rng.uniform(1500, 1800), 0.04)))


def generator(rng: Rng) -> Signal:
    """Three cylinders, one of them weak, and a dynamo."""
    seconds, strokes = 3, 18
    firing = [(0.03 + n * seconds / strokes, stroke(rng, (1, 0.8, 0.45)[n % 3])) for n in range(strokes)]
    dynamo = np.sin(2 * np.pi * 6 * MAINS * times(seconds)) + 0.4 * np.sin(2 * np.pi * 18 * MAINS * times(seconds))
    return wrap_into_loop(mix(0.04 * dynamo, 0.02 * noise(rng, seconds, 300, 5000, 0.4), *firing), seconds)


def seat_fuse(rng: Rng) -> Signal:
    return mix(0.4 * scrape(rng, 0.1, (2200, 3800)), (0.09, click(rng, 1900)),
               (0.09, 0.4 * ring(rng, 2700, (1, 2.3), 0.1)))


def generator_starts(rng: Rng) -> Signal:
    """The starter labours, and it coughs twice and catches. The game brings the loop up to speed under it."""
    labour = 1 + 0.25 * sine(contour(1.3, (0, 3), (1, 6)))
    starter = lowpass(saw(contour(1.3, (0, 70), (1, 150)) * labour), 1800) * labour * swell(1.3, 0.5, 0.5)
    coughs = [(start, saturate(mix(stroke(rng, 1), 0.7 * burst(rng, 0.3, 150, 3000)), 3)) for start in (0.95, 1.4)]
    return mix(0.6 * seat_fuse(rng), (0.2, 0.7 * contactor(rng)), (0.2, 0.3 * arc(rng, 0.2)), (0.3, 0.25 * starter),
               *coughs, (1.65, 0.8 * patter(rng, 1.0, (4, 7), lambda share: stroke(rng, 1 - 0.7 * share))),
               (1.4, 0.25 * scatter(rng, 1.0, 14, lambda: metal(rng, rng.uniform(300, 900), 0.15))))


def belt(rng: Rng) -> Signal:
    """Slats over rollers, and one bearing that is dry."""
    seconds, slats = 3, 27
    clatter = [(0.02 + (n + rng.uniform(0, 0.25)) * seconds / slats,
                (1, 0.5, 0.7)[n % 3] * mix(wood(rng, rng.uniform(300, 360), 0.07),
                                           0.5 * metal(rng, rng.uniform(750, 900), 0.08)))
               for n in range(slats)]
    bearing = [(start, 0.2 * creak(rng, 0.35, (500, 700), metal(rng, 1500, 0.02))) for start in (0.4, 1.9)]
    return wrap_into_loop(mix(0.1 * noise(rng, seconds, 70, 500), *clatter, *bearing), seconds)


def belt_jerks(rng: Rng) -> Signal:
    return mix(thud(rng, 80, 0.12), 0.6 * creak(rng, 0.35, (30, 18), metal(rng, rng.uniform(380, 440), 0.06)))


def switch_in(rng: Rng) -> Signal:
    return mix(0.6 * seat_fuse(rng), (0.16, metal(rng, 410, 0.2)), (0.16, 0.6 * arc(rng, 0.22) * decay(0.22) ** 0.3))


def switch_out(rng: Rng) -> Signal:
    return mix(metal(rng, 330, 0.15), 0.7 * arc(rng, 0.16), (0.22, 0.6 * seat_fuse(rng)[::-1]))


def switch_empty(rng: Rng) -> Signal:
    """A lever with nothing behind it."""
    return mix(metal(rng, 360, 0.14), 0.5 * wood(rng, 190, 0.1), (0.17, 0.6 * metal(rng, 300, 0.2)))


def bulkhead(rng: Rng) -> Signal:
    """The wheel spins, the dogs let go, and old air comes out past the hinge."""
    wheel = creak(rng, 0.25, (30, 55), metal(rng, 640, 0.05))
    hinge = creak(rng, 0.8, (rng.uniform(70, 110), rng.uniform(150, 240)), metal(rng, rng.uniform(190, 240), 0.12))
    return mix(0.5 * wheel, (0.2, saturate(mix(metal(rng, 150, 0.6), thud(rng, 66, 0.25)), 2)),
               (0.22, 0.3 * hiss(rng, 0.9, (2600, 500), 0.15)), (0.3, 0.55 * hinge),
               (1.05, 0.6 * mix(metal(rng, 98, 0.7), thud(rng, 55, 0.3))))


def shutter(rng: Rng) -> Signal:
    motor = lowpass(saw(contour(1.3, (0, 50), (0.2, 3 * MAINS), (1, 2.8 * MAINS))), 1200) * swell(1.3, 0.3, 0.4)
    slats = patter(rng, 1.2, (9, 17), lambda share: metal(rng, rng.uniform(380, 460) * (1 + 0.4 * share), 0.12))
    return mix(0.6 * contactor(rng), 0.2 * motor, (0.1, 0.7 * slats), (1.3, metal(rng, 170, 0.5)))


def lift_bell(rng: Rng) -> Signal:
    return peaked(mix(ring(rng, 1175, (1, 1.004, 2.4, 3.9), 1.2), 0.3 * click(rng, 2200)))


def lift_stalls(rng: Rng) -> Signal:
    """It takes your weight, strains, and a breaker drops out."""
    strain = hum(rng, 0.7, 1.2) * swell(0.7, 0.8, 0.8) * (1 + 0.5 * wander(rng, 0.7, 18))
    return mix(0.6 * metal(rng, 120, 0.5), (0.1, 0.4 * strain), (0.15, 0.4 * girder(rng, 0.7)), (0.8, contactor(rng)),
               (0.8, 0.3 * run_down(0.8, 2 * MAINS)))


def lift_wakes(rng: Rng) -> Signal:
    """A winding engine takes up the rope."""
    winder = lowpass(saw(contour(2.4, (0, 25), (0.7, 3 * MAINS), (1, 3 * MAINS))), 900) * swell(2.4, 0.6, 1)
    return smear(rng, mix(contactor(rng), (0.35, contactor(rng)), (0.3, 0.4 * winder), (0.9, 0.5 * girder(rng, 1.3)),
                          (1.9, 0.6 * lift_bell(rng))), 0.8, 0.3)


def lift_waits(rng: Rng) -> Signal:
    """Its motor idles, and its bell calls."""
    motor = mix(*(np.sin(2 * np.pi * 3 * MAINS * n * times(4)) / n for n in range(1, 7)))
    return wrap_into_loop(mix(0.07 * motor * (1 + 0.3 * np.sin(2 * np.pi * times(4))), 0.02 * noise(rng, 4, 100, 2500),
                              (0.5, lift_bell(rng)), (0.85, 0.8 * lift_bell(rng))), 4)


RECIPES = [
    Recipe("player/step_concrete", step_on_concrete, -29, variants=5),
    Recipe("player/step_plate", step_on_plate, -27, variants=3),
    band_limited("cave/air_plant", dead_air, -37, looped=True),
    Recipe("cave/drip_iron", drip_on_iron, -31, variants=4),
    Recipe("cave/steel", settling, -21, variants=4),
    Recipe("cave/chasm", chasm, -23, looped=True),
    Recipe("lamps/hum", lamps, -35, looped=True),
    Recipe("lamps/strike", lamps_strike, -19, variants=2),
    Recipe("lamps/die", lamps_die, -21),
    Recipe("generator/run", generator, -15, looped=True),
    Recipe("generator/start", generator_starts, -13),
    Recipe("belt/run", belt, -20, looped=True),
    Recipe("belt/jerk", belt_jerks, -29, variants=2),
    Recipe("switch/in", switch_in, -21),
    Recipe("switch/out", switch_out, -22),
    Recipe("switch/empty", switch_empty, -24),
    Recipe("door/bulkhead", bulkhead, -18, variants=3),
    Recipe("door/shutter", shutter, -18),
    Recipe("lift/stall", lift_stalls, -18),
    Recipe("lift/wake", lift_wakes, -15),
    Recipe("lift/wait", lift_waits, -17, looped=True),
]
