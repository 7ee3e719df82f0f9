"""The player's body, the things they handle, and the menus."""
from .dsp import Rng, Signal, contour, decay, lowpass, mix, noise, peaked, saturate, saw, smear, swell, wander
from .materials import burst, click, cloth, creak, grit, metal, scrape, splash, thud, wood
from .recipe import Recipe
from .throat import breath, cry


def boot(rng: Rng) -> Signal:
    """Heel, then toe, with the swing of a trouser leg."""
    toe = rng.uniform(0.07, 0.11)
    return mix(0.7 * thud(rng, rng.uniform(70, 95), 0.14), 0.5 * burst(rng, 0.07, 250, 2500),
               (toe, 0.35 * burst(rng, 0.08, 300, 3500)), (0.04, 0.08 * cloth(rng, 0.3)))


def step_on_wet_rock(rng: Rng) -> Signal:
    return mix(boot(rng), (0.01, rng.uniform(0.3, 0.55) * splash(rng, rng.uniform(0.25, 0.4))))


def step_on_dripstone(rng: Rng) -> Signal:
    return mix(boot(rng), 0.35 * wood(rng, rng.uniform(520, 700), 0.05), 0.3 * grit(rng, 500 * decay(0.25), 2500, 9000),
               (0.08, 0.15 * scrape(rng, 0.14, (1800, 3200))))


def step_in_old_mine(rng: Rng) -> Signal:
    return mix(boot(rng), 0.6 * grit(rng, 1300 * swell(0.26, 0.15, 3), 700, 5500),
               0.25 * wood(rng, rng.uniform(120, 170), 0.16))


def bump(rng: Rng) -> Signal:
    return mix(thud(rng, rng.uniform(65, 80), 0.25), 0.35 * cloth(rng, 0.25),
               (0.03, 0.25 * scrape(rng, 0.25, (1500, 700))),
               (0.12, 0.15 * grit(rng, 60 * decay(0.7), 1500, 6000)))


def rustle(rng: Rng) -> Signal:
    return mix(cloth(rng, rng.uniform(0.35, 0.5)), (0.1, 0.5 * breath(rng, 0.6, "ou")))


def hurt(rng: Rng) -> Signal:
    """Starts late, to answer the blow."""
    grunt = cry(rng, rng.uniform(150, 190) * contour(0.32, (0, 1.2), (1, 0.65)), "aau", 1.0, 0.45, 0.7)
    return mix((0.18, grunt * swell(0.32, 0.12)), (0.2, 0.5 * breath(rng, 0.4, "au", top=0.1)),
               (0.7, 0.35 * breath(rng, 0.45, "aei", top=0.7)))


def pant(rng: Rng) -> Signal:
    drawn = rng.uniform(0.4, 0.55)
    tremble = 1 + 0.45 * wander(rng, 0.7, 16)
    return mix(0.7 * breath(rng, drawn, "oei", top=0.7), (drawn + 0.06, breath(rng, 0.7, "aao", top=0.15) * tremble))


def heartbeat(rng: Rng) -> Signal:
    """Saturated, so that small speakers have overtones to give."""
    beats = mix(thud(rng, 46, 0.3), (0.24, 0.7 * thud(rng, 58, 0.22)))
    return lowpass(saturate(lowpass(beats, 160), 2.5), 380)


def switch_on(rng: Rng) -> Signal:
    return mix(0.4 * click(rng, 1900), (0.035, click(rng, 2700)), (0.05, 0.06 * metal(rng, 4200, 0.2)))


def switch_off(rng: Rng) -> Signal:
    return mix(click(rng, 1700), (0.05, 0.45 * click(rng, 1250)))


def switch_sticks(rng: Rng) -> Signal:
    """A thumb tries it twice, and it only strains."""
    strain = creak(rng, 0.12, (120, 260), metal(rng, 2100, 0.015))
    return mix(0.5 * strain, (0.1, lowpass(click(rng, 950), 3000)), (0.2, 0.6 * strain),
               (0.3, 0.8 * lowpass(click(rng, 900), 3000)), (0.3, 0.25 * grit(rng, 400 * decay(0.25), 2500, 8000)))


def bulb_dies(rng: Rng) -> Signal:
    stutter = (wander(rng, 0.8, 26) > contour(0.8, (0, -0.7), (1, 0.7))) * swell(0.8, 0.1, 0.6)
    buzz = lowpass(saw(contour(0.8, (0, 190), (1, 70))) * (1 + 0.5 * noise(rng, 0.8, 900, 6000)) * stutter, 5000)
    return mix(0.4 * peaked(buzz), 0.6 * grit(rng, 120 * stutter, 2500, 9000), (0.85, 0.6 * metal(rng, 3900, 0.25)))


def change_battery(rng: Rng) -> Signal:
    """In time with the hands' clip."""
    return mix(0.2 * cloth(rng, 0.25), (0.25, 0.4 * creak(rng, 0.22, (60, 110), metal(rng, 1500, 0.02))),
               (0.54, 0.35 * scrape(rng, 0.14, (4200, 2000))), (1.03, 0.35 * scrape(rng, 0.15, (2000, 4200))),
               (1.18, metal(rng, 620, 0.1)), (1.3, 0.4 * creak(rng, 0.18, (110, 60), metal(rng, 1500, 0.02))),
               (1.48, click(rng, 2300)))


def crank(rng: Rng) -> Signal:
    speed = rng.uniform(0.9, 1.1) * contour(0.75, (0, 0.4), (0.4, 1), (1, 0.3))
    dynamo = lowpass(saw(520 * speed) + 0.5 * saw(1370 * speed), 3500) * swell(0.75, 0.4)
    return mix(creak(rng, 0.5, (26, 44), click(rng, 1900)), 0.12 * dynamo, 0.15 * scrape(rng, 0.6, (700, 1500, 600)))


def take_battery(rng: Rng) -> Signal:
    return mix(0.4 * scrape(rng, 0.12, (2500, 1600)), (0.08, metal(rng, rng.uniform(800, 1000), 0.12)),
               (0.2, 0.45 * cloth(rng, 0.4)), (0.5, 0.4 * metal(rng, 700, 0.07)))


def take_key(rng: Rng) -> Signal:
    jingle = [(0.06 + rng.uniform(0, 0.35), rng.uniform(0.3, 1) * metal(rng, rng.uniform(1900, 3300), 0.4))
              for _ in range(6)]
    return mix(0.5 * scrape(rng, 0.14, (3000, 4500)), (0.35, 0.4 * cloth(rng, 0.4)), *jingle)


def take_relic(rng: Rng) -> Signal:
    return mix(0.6 * scrape(rng, 0.2, (900, 1800)), 0.4 * grit(rng, 150 * decay(0.6), 2000, 7000),
               (0.12, cloth(rng, 0.5)))


def unlock_gate(rng: Rng) -> Signal:
    hinge = creak(rng, 1.0, (260, 520), metal(rng, 610, 0.05))
    return mix(0.3 * scrape(rng, 0.14, (3000, 5000)), (0.14, 0.6 * click(rng, 1300)), (0.24, metal(rng, 240, 0.5)),
               (0.24, 0.6 * thud(rng, 90, 0.2)), (0.35, 0.5 * hinge), (1.3, 0.7 * metal(rng, 130, 1.3)))


def rattle_gate(rng: Rng) -> Signal:
    bars = [(0.11 * n + rng.uniform(0, 0.03), 0.75 ** n * metal(rng, rng.uniform(170, 260), 0.6)) for n in range(4)]
    chain = [(rng.uniform(0, 0.5), 0.25 * metal(rng, rng.uniform(1200, 2400), 0.12)) for _ in range(9)]
    return mix(0.6 * thud(rng, 85, 0.2), *bars, *chain)


def menu_move(rng: Rng) -> Signal:
    return smear(rng, mix(wood(rng, 640, 0.06), 0.3 * click(rng, 2100)), 0.4, 0.15)


def menu_confirm(rng: Rng) -> Signal:
    return smear(rng, mix(switch_on(rng), (0.035, 0.7 * thud(rng, 73, 0.45))), 0.9, 0.3)


def menu_back(rng: Rng) -> Signal:
    return smear(rng, mix(switch_off(rng), 0.6 * wood(rng, 260, 0.12)), 0.6, 0.2)


def turn_page(rng: Rng) -> Signal:
    return mix(scrape(rng, 0.3, (1800, 5000, 2500)), 0.5 * grit(rng, 200 * swell(0.3), 2500, 9000),
               (0.26, 0.5 * burst(rng, 0.08, 300, 3000)))


RECIPES = [
    Recipe("player/step_wet_rock", step_on_wet_rock, -29, variants=6),
    Recipe("player/step_dripstone", step_on_dripstone, -29, variants=6),
    Recipe("player/step_old_mine", step_in_old_mine, -29, variants=6),
    Recipe("player/bump", bump, -25, variants=3),
    Recipe("player/rustle", rustle, -37, variants=3),
    Recipe("player/hurt", hurt, -18, variants=3),
    Recipe("player/pant", pant, -29, variants=4),
    Recipe("player/heartbeat", heartbeat, -20, variants=2),
    Recipe("light/on", switch_on, -30, variants=2),
    Recipe("light/off", switch_off, -30, variants=2),
    Recipe("light/stuck", switch_sticks, -29, variants=2),
    Recipe("light/dies", bulb_dies, -24),
    Recipe("light/battery", change_battery, -26),
    Recipe("light/crank", crank, -22, variants=3),
    Recipe("item/battery", take_battery, -26, variants=2),
    Recipe("item/key", take_key, -26, variants=2),
    Recipe("item/relic", take_relic, -28, variants=2),
    Recipe("gate/unlock", unlock_gate, -18),
    Recipe("gate/rattle", rattle_gate, -19, variants=2),
    Recipe("menu/move", menu_move, -35, variants=3),
    Recipe("menu/confirm", menu_confirm, -27),
    Recipe("menu/back", menu_back, -31),
    Recipe("menu/page", turn_page, -31, variants=2),
]
