"""The burrower: a length of gut as wide as a passage. It digs with the arms of the men that it has met, which have grown
into it all round its front, and its mouth is the whole of its face.

First, the end of the tunnel is wet, and nearer than it was.
Second, the hands, pulling it along by the walls, the floor and the roof.
Last, the pucker in the middle turns itself inside out, and goes on opening.
"""
from typing import NamedTuple

import numpy as np

from .. import gltf, materials
from ..animation import Clip, footfall, rigged, through, twitch, wave
from ..baking import bake
from ..human.head import DARK
from ..noise import fractal, noise
from ..sculpture import Sculpture
from ..shapes import Shape, ball, lathe, rod, tube, union
from ..skeleton import Pose, Skeleton
from ..vectors import Array, Vector, about, facing, lerp, ramp, spline, turned, unit, vec
from ..victim import Gaze, kill, mark_victim

AXIS = 1.08  # its height
STEP_LENGTH = 0.7
HIDE = materials.skin((0.2, 0.155, 0.125), (0.045, 0.02, 0.02), (0.022, 0.016, 0.011), veins=1.0, filth=0.72, wetness=1.0)
LIPS = materials.skin((0.11, 0.055, 0.05), (0.025, 0.008, 0.009), filth=0.55, wetness=1.0)
ARMS = materials.skin((0.4, 0.36, 0.29), filth=0.65, wetness=0.7)
GULLET = materials.flesh((0.075, 0.014, 0.012), 0.04)
HOOKS = materials.bone((0.26, 0.2, 0.11), (0.03, 0.012, 0.006), 0.7)

# Degrees round it from the top, as all its angles are.
LOBES = (8, 66, 112, 171, 228, 268, 317)
# Each arm's angle, how far forward its shoulder is, and its size.
ARM_ROOTS = ((-8, 0.0, 1.15), (27, 0.12, 1.0), (52, -0.08, 1.25), (88, 0.1, 1.05), (118, 0.02, 1.3), (146, 0.14, 1.1),
             (203, 0.16, 1.2), (232, -0.02, 1.0), (252, 0.15, 1.3), (290, 0.0, 1.1), (318, 0.14, 1.25))


def outward(angle: float) -> Array:
    return vec((np.sin(np.radians(angle)), np.cos(np.radians(angle)), 0))


def round_it(angle: float, radius: float, z: float) -> Array:
    """It is a little taller than it is wide, as a passage is."""
    return np.asarray(radius * outward(angle) * (1, 1.18, 1) + (0, AXIS, z))


def arm_at_rest(angle: float, z: float, size: float) -> tuple[Array, Array, Array]:
    shoulder = round_it(angle, 0.7, z)
    elbow = shoulder + 0.33 * size * unit(outward(angle) + (0, 0, 0.7))
    return shoulder, elbow, elbow + 0.31 * size * unit(0.25 * outward(angle) + (0, 0, 1))


SKELETON = Skeleton()
SKELETON.add("front", "root", (0, AXIS, 0))
SEGMENTS = ["front"] + SKELETON.add_chain("segment", "root", [(0, AXIS, z) for z in (-0.7, -1.4, -2.1, -2.8)])
for index, degrees in enumerate(LOBES):
    SKELETON.add_chain(f"lip{index}", "front", [round_it(degrees, 0.6, 0.22), round_it(degrees, 0.32, 0.52)])
for index, root in enumerate(ARM_ROOTS):
    SKELETON.add_chain(f"arm{index}", "front", arm_at_rest(*root))
SKELETON.mark("heart", "front", (0, AXIS + 0.1, 0.5))
SKELETON.mark("leak", "front", round_it(20, 0.3, 0.6))
mark_victim(SKELETON)


def along_axis(shape: Shape) -> Shape:
    """A lathe's y is its z."""
    return shape.at((0, AXIS, 0), turned(90), (1, 1, 1.18))


def in_mouth(points: Array) -> dict[str, Array]:
    """Each lip has a sector of its front, and the body has the rest by its length."""
    offset = (points - (0, AXIS, 0)) / (1, 1.18, 1)
    radius, angle = np.hypot(offset[:, 0], offset[:, 1]), np.degrees(np.arctan2(offset[:, 0], offset[:, 1]))
    lip, tip = ramp(0.1, 0.36, offset[:, 2]), ramp(0.45, 0.2, radius)
    pulls = {name: (1 - lip) * np.interp(-offset[:, 2], np.arange(5) * 0.7, np.arange(5) == place)
             for place, name in enumerate(SEGMENTS)}
    for lobe in range(len(LOBES)):
        sector = lip * np.interp(angle, LOBES, np.arange(len(LOBES)) == lobe, period=360)
        pulls[f"lip{lobe}.0"], pulls[f"lip{lobe}.1"] = sector * (1 - tip), sector * tip
    return pulls


def folds(points: Array) -> Array:
    """Rings down its length, and a pucker at its front."""
    rings = np.abs(np.sin(points[:, 2] * 13 + 1.6 * noise(points, 0.45, 1))) ** 0.5
    angle = np.arctan2(points[:, 0], points[:, 1] - AXIS)
    pleats = np.abs(np.sin(angle * 11.5 + 2.2 * noise(points, 0.22, 2))) ** 0.6
    front = ramp(0.1, 0.4, points[:, 2])
    return np.asarray(0.05 * (rings * (1 - front) + pleats * front - 0.7) + 0.022 * fractal(points, 0.2, 3))


def sculpt_body() -> Sculpture:
    body = Sculpture(0.012, 4600)
    body.focus((0, AXIS, 0.6), 0.9, 2.2)
    outline = spline([(0.6, -2.9), (0.8, -2.0), (0.84, -0.6), (0.8, 0.0), (0.66, 0.36), (0.4, 0.56), (0.17, 0.56),
                      (0.05, 0.46)], 3)
    body.add(along_axis(lathe([(0, -3.0), *outline.tolist(), (0, 0.46)])).displaced(folds, 0.07), HIDE, in_mouth)
    body.paint(ball((0, AXIS, 0.62), (0.42, 0.5, 0.3)).lumpy(0.1, 0.15), LIPS, 0.12)
    gullet = lathe([(0, -1.1), (0.14, -1.0), (0.3, -0.5), (0.48, -0.1), (0.5, 0.16), (0.34, 0.38), (0.06, 0.42),
                    (0.045, 0.7), (0, 0.7)])
    ribbed = along_axis(gullet).displaced(lambda at: 0.025 * np.sin(at[:, 2] * 30 + 3 * noise(at, 0.15, 4)), 0.03)
    body.cut(ribbed, 0.02, GULLET)
    body.paint(ribbed.grown(0.05), None, 0.01, binding=in_mouth)
    body.paint(ball((0, AXIS, -0.8), (0.52, 0.62, 0.75)), DARK, 0.14)
    return body


def sculpt_hooks() -> Sculpture:
    """They point down its throat, in no order."""
    hooks = Sculpture(0.007, 2300, 0.8)
    rng = np.random.default_rng(2)
    for count, radius, z, span in ((17, 0.2, 0.43, 0.11), (23, 0.38, 0.37, 0.15), (25, 0.52, 0.12, 0.2),
                                   (19, 0.46, -0.18, 0.2), (13, 0.33, -0.48, 0.16)):
        for angle in ((np.arange(count) + rng.uniform(-0.5, 0.5, count)) * 360 / count).tolist():
            size, root = span * rng.uniform(0.45, 1.35), round_it(angle, radius, z + rng.normal(0, 0.025))
            inward = unit(lerp(-outward(angle), (0, 0, -1), float(ramp(0.1, 0.45, z))) + rng.normal(0, 0.16, 3))
            hook = tube([root, root + 0.6 * size * inward, root + size * (inward - (0, 0, 0.45))],
                        (0.012 + 0.06 * size, 0.008 + 0.035 * size, 0.004), 2)
            hooks.add(hook, HOOKS, in_mouth)
    return hooks


def hand(rng: np.random.Generator) -> Shape:
    """Along z, with its back toward y, clawing."""
    parts = [ball((0, 0, 0.055), (0.046, 0.018, 0.062))]
    for across, reach in ((-0.036, 0.15), (-0.012, 0.17), (0.012, 0.16), (0.035, 0.13), (-0.07, 0.07)):
        knuckle, hook = vec((0.9 * across, 0.004, 0.1 if reach > 0.1 else 0.04)), rng.uniform(0.2, 0.8)
        points = [knuckle + reach * vec((5 * across * along, -hook * drop, along))
                  for along, drop in ((0, 0), (0.45, -0.1), (0.75, 0.25), (0.9, 0.7))]
        parts.append(tube([0.3 * knuckle, *points], (0.013, 0.013, 0.0115, 0.0095, 0.007), 1))
    return union(parts, 0.008)


def sculpt_arms() -> Sculpture:
    arms = Sculpture(0.006, 5200, 1.7)
    rng = np.random.default_rng(5)
    for arm, (angle, z, size) in enumerate(ARM_ROOTS):
        upper, lower, end = (f"arm{arm}.{bone}" for bone in range(3))
        shoulder, elbow, wrist = arm_at_rest(angle, z, size)
        arms.add(ball(shoulder, 0.1 * size).lumpy(0.02, 0.07), HIDE, "front")
        arms.add(tube([shoulder, lerp(shoulder, elbow, 0.5), elbow], vec((0.06, 0.046, 0.031)) * size), ARMS, upper, 0.06)
        arms.add(ball(elbow + 0.012 * outward(angle), 0.032 * size), ARMS, (upper, lower), 0.015)
        arms.add(tube([elbow, lerp(elbow, wrist, 0.3), wrist], vec((0.03, 0.038, 0.02)) * size), ARMS, lower, 0.012)
        arms.add(rod(elbow, wrist + 0.012 * outward(angle + 90), 0.016 * size), ARMS, lower, 0.008)
        arms.add(hand(rng).at(wrist, facing(wrist - elbow, -outward(angle)), (size * rng.choice((-1, 1)), size, size)),
                 ARMS, end, 0.015)
    return arms


def sculpt() -> gltf.Primitive:
    return bake([sculpt_body(), sculpt_hooks(), sculpt_arms()], 1024, SKELETON)


class State(NamedTuple):
    thrust: float = 0.0  # of its front, in metres
    gape: float = 0.0  # 1 is wide open
    grasp: float = 0.0  # 1 with its hands reaching for what is in front, and -1 with them drawn back
    sink: float = 0.0
    turn: Vector = (0.0, 0.0, 0.0)


def pose_of(state: State, time: float = 0.0, crawl: float = 0.0) -> Pose:
    pose = Pose(SKELETON)
    pose.move("front", (0, AXIS - state.sink, state.thrust + 0.06 * crawl * wave(2 * time)))
    pose.turn("front", turned(*state.turn))
    # The rest of it slopes into the floor, and swallows.
    for place, (segment, drop) in enumerate(zip(SEGMENTS[1:], (0.0, 0.15, 0.75, 1.9)), 1):
        swell = 0.035 * wave(2 * time, 0.27 * place)
        pose.move(segment, (0, AXIS - drop - state.sink + swell, state.thrust * (1 - place / 3) - 0.68 * place))
        pose.orient(segment, turned(-30 * drop))
    for lobe, angle in enumerate(LOBES):
        gape = state.gape * (1 + 0.18 * np.sin(2.4 * lobe)) + 0.05 * (1 + wave(time, 0.37 * lobe))
        hinge = outward(angle + 90)
        pose.turn(f"lip{lobe}.0", about(hinge, -52 * gape))
        pose.turn(f"lip{lobe}.1", about(hinge, -50 * gape))
    for arm, (angle, z, size) in enumerate(ARM_ROOTS):
        claw = footfall(time + 0.382 * arm, STEP_LENGTH, 0.16, 0.4) * crawl
        fidget = 0.07 * twitch(time, 2, arm) * (1 - crawl)
        radius = 1.02 - claw[1] - 0.3 * abs(state.grasp) * (1 + 0.6 * np.sin(3.1 * arm)) + 0.22 * state.gape
        target = round_it(angle + 9 * np.sin(5.3 * arm), radius, 0.3 + z + claw[2] + fidget + state.thrust
                          + 0.4 * state.grasp * size)
        target[1] = max(target[1] - state.sink, 0.07)
        pose.reach(f"arm{arm}.2", target, outward(angle + 60 * np.sin(1.7 * arm)) - (0, 0, 0.5))
        pose.turn(f"arm{arm}.2", about((0, 0, 1), 150 * float(ramp(0, 1, abs(state.grasp)))))
    return pose


WAITING = State(turn=(4, -5, 0))
HUNTING = State(0.05, 0.16, turn=(0, 3, 6))
GATHERED = State(-0.32, 0.72, -0.1, -0.08, (-8, 0, -7))
LUNGING = State(0.35, 1.1, 0.9, -0.3, (-3, 0, 9))
SLACK = State(-0.1, 0.3, -0.5, 0.75, (24, 12, 10))


def killing(time: float) -> State:
    """The hands pass you in."""
    return through([(0, LUNGING._replace(gape=0.4)), (0.2, State(0, 0.1, 1, 0, (8, 0, 0))),
                    (0.36, State(0, 0.15, 1, 0, (4, 0, -8))), (0.6, State(0, 1.15, 0.8, 0, (0, 0, 10))),
                    (0.76, State(0, 1.1, 0.8, 0, (0, 0, 24))), (0.9, State(0, 0.3, 0.8, 0, (0, 0, 34)))], time)


def animate() -> list[Clip]:
    return [Clip("idle", lambda time: pose_of(WAITING, time), 5.0, 17),
            Clip("alert", lambda time: pose_of(HUNTING, time), 1.8, 17),
            Clip("walk", lambda time: pose_of(HUNTING, time, 1.0), 1.0, 21),
            Clip("wind_up", lambda time: pose_of(GATHERED, time), 0.6, 9),
            Clip("strike", lambda _: pose_of(LUNGING)),
            Clip("flinch", lambda _: pose_of(State(-0.4, -0.1, -0.9, 0.05, (10, 16, 0)))),
            Clip("sleep", lambda time: pose_of(SLACK._replace(gape=0), time), 6.0, 9),
            Clip("die", lambda time: pose_of(through([(0, GATHERED), (1, SLACK._replace(sink=1.05))], time)), 1.0, 7),
            kill(lambda time: pose_of(killing(time), 3 * time % 1), "front",
                 [(0, Gaze((0, 1.6, 1.9))), (0.16, Gaze((0, 0.45, 2.3), roll=-22)), (0.4, Gaze((0, 0.7, 1.7), roll=10)),
                  (0.66, Gaze((0, AXIS, 1.25), (0, 0, -2), -15)), (0.9, Gaze((0, AXIS, 0.1), (0, 0, -2), -50))])]


RECIPES = [rigged("creatures/burrower", SKELETON, sculpt, animate, {"step_length": STEP_LENGTH, "entrance": "floor"})]
