"""The burrower: a length of gut as wide as a passage. It has not quite digested the men that it has met: their heads
and ribs show through its skin, and it drags itself along by their arms.

First, the end of the tunnel is wet, and nearer than it was.
Second, the hands, feeling along the floor, and then the faces.
Last, a fold that runs from wall to wall is its mouth.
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
from ..vectors import Array, Number, Vector, facing, lerp, ramp, spline, turned, unit, vec
from ..victim import Gaze, kill, mark_victim

AXIS = 1.05  # its height
STEP_LENGTH = 0.7
HIDE = materials.skin((0.13, 0.11, 0.088), (0.03, 0.018, 0.018), (0.012, 0.009, 0.006), veins=1.0, filth=0.8,
                      wetness=1.0)
LIPS = materials.skin((0.03, 0.022, 0.017), (0.01, 0.006, 0.005), filth=0.8, wetness=0.6)
DEAD = materials.skin((0.33, 0.3, 0.235), (0.06, 0.04, 0.04), (0.025, 0.017, 0.011), filth=0.75, wetness=0.8)
GULLET = materials.flesh((0.014, 0.006, 0.005), 0.04)
HOOKS = materials.bone((0.2, 0.155, 0.085), (0.02, 0.009, 0.005), 0.8)

# Where each arm leaves its front, as x and y; its size; and where its hand works, if it does not just hang.
ARMS: tuple[tuple[float, float, float, Vector | None], ...] = (
    (0.62, 0.42, 1.4, (0.8, 0.07, 0.85)), (0.3, 0.3, 1.15, (0.36, 0.06, 0.95)), (-0.05, 0.24, 1.0, (0.02, 0.06, 0.82)),
    (-0.42, 0.38, 1.5, (-0.44, 0.07, 1.05)), (-0.72, 0.55, 1.2, (-0.95, 0.06, 0.6)),
    (0.78, 0.75, 1.25, (1.02, 0.3, 0.6)),
    (-0.72, 1.62, 1.3, (-0.98, 1.25, 0.7)), (0.52, 1.5, 1.2, None), (0.68, 1.32, 1.0, None), (-0.3, 1.42, 1.1, None))
# Each head's x and y, how it is turned, and how far it has sunk.
HEADS = ((0.12, 1.52, (18, 8, 24), 0.0), (-0.1, 1.74, (-10, -25, -48), 0.03), (0.36, 1.76, (5, 30, 75), 0.02),
         (-0.5, 1.36, (12, -30, 150), 0.02), (0.33, 1.36, (25, 5, -20), 0.04), (-0.42, 1.72, (-20, -35, 20), 0.03),
         (-0.08, 1.3, (30, -5, -75), 0.04), (0.14, 1.95, (-35, 5, -15), 0.03), (0.14, 0.52, (-5, 10, 110), 0.03),
         (-0.24, 0.56, (10, -15, -35), 0.02))


def on_front(x: float, y: float) -> Array:
    spread = (x / 0.92) ** 2 + ((y - AXIS) / 1.12) ** 2
    return vec((x, y, 0.58 * np.sqrt(max(1 - spread, 0.0)) + 0.12 * float(ramp(0.9, 1.3, y))))


def mouth_height(x: Number) -> Array:
    """It is crooked, and droops at the corners."""
    return np.asarray(1.02 + 0.17 * x - 0.42 * x * x + 0.035 * np.sin(7 * x + 1))


def arm_at_rest(x: float, y: float, size: float) -> tuple[Array, Array, Array]:
    shoulder = on_front(x, y) - (0, 0, 0.04)
    elbow = shoulder + 0.33 * size * unit((x, 0.5 * (y - AXIS), 1))
    return shoulder, elbow, elbow + 0.31 * size * unit((0.4 * x, 0.5 * (y - AXIS) - 0.5, 1))


SKELETON = Skeleton()
SKELETON.add("front", "root", (0, AXIS, 0))
SEGMENTS = ["front"] + SKELETON.add_chain("segment", "root", [(0, AXIS, z) for z in (-0.7, -1.4, -2.1, -2.8)])
SKELETON.add("brow", "front", (0, 0.95, -0.4))
SKELETON.add("jaw", "front", (0, 0.85, -0.4))
for index, (across, height, arm_size, _) in enumerate(ARMS):
    SKELETON.add_chain(f"arm{index}", "brow" if height > AXIS else "front", arm_at_rest(across, height, arm_size))
SKELETON.mark("heart", "front", (0, AXIS + 0.1, 0.5))
SKELETON.mark("leak", "brow", (0.2, 1.12, 0.62))
mark_victim(SKELETON)


def along_body(points: Array) -> dict[str, Array]:
    above = points[:, 1] - mouth_height(points[:, 0])
    split = np.interp(points[:, 2], (-0.4, 0.2), (0.5, 0.02))
    front, upper = ramp(-0.55, 0.15, points[:, 2]), ramp(-1, 1, above / split)
    pulls = {name: (1 - front) * np.interp(-points[:, 2], np.arange(5) * 0.7, np.arange(5) == place)
             for place, name in enumerate(SEGMENTS)}
    jaw = front * (1 - upper) * ramp(0.1, 0.7, points[:, 1])
    return pulls | {"brow": front * upper, "jaw": jaw, "front": pulls["front"] + front * (1 - upper) - jaw}


def folds(points: Array) -> Array:
    """Rings down its length, and skin that has sagged over its front."""
    rings = np.abs(np.sin(points[:, 2] * 11 + 1.8 * noise(points, 0.45, 1))) ** 0.5
    sags = np.abs(fractal(points, (0.42, 0.13, 0.3), 2, 2)) ** 0.5
    front = ramp(-0.1, 0.25, points[:, 2])
    return np.asarray(0.07 * (rings * (1 - front) + sags * front - 0.6) + 0.06 * noise(points, 0.4, 3))


def add_head(body: Sculpture, x: float, y: float, turn: Vector, sunk: float, gape: float) -> None:
    """With its skin drawn over it."""
    def placed(shape: Shape) -> Shape:
        return shape.at(on_front(x, y) - (0, 0, sunk - 0.02), turned(*turn), 1.3)

    face = union([ball((0, 0.04, 0), (0.07, 0.078, 0.09)), ball((0, -0.045 - gape, 0.035), (0.042, 0.07 + gape, 0.05)),
                  ball((0.048, -0.015, 0.055), 0.02).mirrored(), rod((0, 0.012, 0.088), (0, -0.022, 0.1), 0.007),
                  rod((0.01, 0.024, 0.084), (0.05, 0.02, 0.062), 0.011).mirrored()], 0.012)
    body.add(placed(face), DEAD, along_body, 0.06)
    body.focus(on_front(x, y), 0.16, 1.5)
    for hole in (ball((0.031, 0.002, 0.086), (0.02, 0.015, 0.024), turned(0, 0, -18)).mirrored(),
                 ball((0.003, -0.068 - gape, 0.078), (0.02, 0.009 + gape, 0.035), turned(0, 0, 12))):
        body.cut(placed(hole), 0.012)
        body.paint(placed(hole.at((0, 0, -0.009))), DARK, 0.012)


def add_ribs(body: Sculpture, x: float, y: float, roll: float) -> None:
    """Someone's back."""
    spine = [ball((0, along, 0.075 - 0.8 * along ** 2), 0.021) for along in np.linspace(-0.26, 0.26, 12).tolist()]
    ribs = [tube([(0.02, along, 0.05), (0.1, along - 0.02, 0.05), (0.18, along - 0.07, -0.04)], 0.012, 2).mirrored()
            for along in np.linspace(-0.12, 0.18, 7).tolist()]
    back = union([ball((0, 0, -0.04), (0.17, 0.27, 0.092)), *spine, *ribs], 0.012)
    body.add(back.at(on_front(x, y), facing((x, 0.6 * (y - AXIS), 0.6)) @ turned(roll=roll)), DEAD, along_body, 0.06)


def sculpt_body() -> Sculpture:
    body = Sculpture(0.009, 6000)
    body.focus((0, AXIS, 0.6), 1.1, 2.0)
    outline = spline([(0.6, -2.9), (0.82, -2.0), (0.9, -0.7), (0.92, -0.05), (0.72, 0.36), (0.35, 0.54), (0.05, 0.57)],
                     3)
    tube_of_it = lathe([(0, -3.0), *outline.tolist(), (0, 0.57)]).at((0, AXIS, 0), turned(90), (1, 1, 1.2))
    bulk = union([tube_of_it, ball((0.05, 1.5, 0.1), (0.72, 0.6, 0.56)), ball((-0.3, 2.0, -0.25), (0.5, 0.42, 0.5)),
                  ball((0, 0.25, -0.4), (1.02, 0.35, 0.7))], 0.15)
    body.add(bulk.displaced(folds, 0.1), HIDE, along_body)
    for x, y, roll in ((0.66, 1.62, 30), (-0.68, 1.2, -20), (-0.2, 2.06, 80), (0.5, 0.55, -60)):
        add_ribs(body, x, y, roll)
    for place, (x, y, turn, sunk) in enumerate(HEADS):
        add_head(body, x, y, turn, sunk, 0.009 * (place * 5 % 4))

    def straightened(points: Array) -> Array:
        return np.asarray(points - np.outer(mouth_height(points[:, 0]), (0, 1, 0)), np.float32)

    mouth = union([ball((0, 0, 0.4), (1.0, 0.045, 0.55)), ball((0, 0, -0.3), (0.6, 0.2, 0.68))], 0.08)
    gash = mouth.lumpy(0.018, 0.08).warped(straightened, 1.1)
    body.paint(gash.grown(0.07).lumpy(0.09, (0.05, 0.35, 0.1)), LIPS, 0.04)
    body.cut(gash, 0.03, GULLET)
    body.paint(ball((0, 0.95, -0.55), (0.7, 0.42, 0.66)), DARK, 0.12)
    body.paint(gash.grown(0.1), None, 0.01, binding=along_body)
    return body


def sculpt_hooks() -> Sculpture:
    """Ribs, which it has set in its gums."""
    hooks = Sculpture(0.006, 1500, 0.8)
    rng = np.random.default_rng(2)
    for bone, way in (("brow", -1), ("jaw", 1)):
        for x in rng.uniform(-0.7, 0.7, 36).tolist():
            depth, size = rng.uniform(0.05, 0.26), rng.uniform(0.08, 0.16) + 0.16 * rng.random() ** 4
            root = on_front(x, float(mouth_height(x))) - (0, way * (0.05 + 0.3 * depth), depth)
            tip = root + size * (vec((0, way, -0.35)) + rng.normal(0, 0.2, 3))
            hooks.add(tube([root, lerp(root, tip, 0.55) + (0, 0, 0.2 * size), tip],
                           (0.009 + 0.05 * size, 0.007 + 0.03 * size, 0.004), 2), HOOKS, bone)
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
    arms = Sculpture(0.006, 3800, 1.4)
    rng = np.random.default_rng(5)
    for arm, (x, y, size, _) in enumerate(ARMS):
        upper, lower, end = (f"arm{arm}.{bone}" for bone in range(3))
        shoulder, elbow, wrist = arm_at_rest(x, y, size)
        arms.add(ball(shoulder - (0, 0, 0.03), 0.095 * size).lumpy(0.02, 0.07), HIDE, SKELETON.parents[upper])
        arms.add(tube([shoulder, lerp(shoulder, elbow, 0.5), elbow], vec((0.056, 0.04, 0.027)) * size), DEAD, upper,
                 0.06)
        arms.add(ball(elbow + (0, 0.012, 0), 0.031 * size), DEAD, (upper, lower), 0.015)
        arms.add(tube([elbow, lerp(elbow, wrist, 0.3), wrist], vec((0.026, 0.033, 0.018)) * size), DEAD, lower, 0.012)
        arms.add(rod(elbow, wrist + (0.012, 0, 0), 0.015 * size), DEAD, lower, 0.008)
        arms.add(hand(rng).at(wrist, facing(wrist - elbow), (size * rng.choice((-1, 1)), size, size)), DEAD, end, 0.015)
        arms.paint(ball(wrist, 0.2).lumpy(0.08, 0.05), HIDE, 0.08, 0.7)
    return arms


def sculpt() -> gltf.Primitive:
    return bake([sculpt_body(), sculpt_hooks(), sculpt_arms()], 896, SKELETON)


class State(NamedTuple):
    thrust: float = 0.0  # of its front, in metres
    gape: float = 0.0  # 1 is wide open
    grasp: float = 0.0  # 1 with its hands reaching for what is in front of it
    sink: float = 0.0
    turn: Vector = (0.0, 0.0, 0.0)


def pose_of(state: State, time: float = 0.0, crawl: float = 0.0) -> Pose:
    pose = Pose(SKELETON)
    pose.move("front", (0, AXIS - state.sink, state.thrust + 0.06 * crawl * wave(2 * time)))
    pose.turn("front", turned(*state.turn) @ turned(roll=3 * crawl * wave(time)))
    # The rest of it slopes into the floor, and swallows.
    for place, (segment, drop) in enumerate(zip(SEGMENTS[1:], (0.0, 0.15, 0.75, 1.9)), 1):
        swell = 0.035 * wave(2 * time, 0.27 * place)
        pose.move(segment, (0, AXIS - drop - state.sink + swell, state.thrust * (1 - place / 3) - 0.68 * place))
        pose.orient(segment, turned(-30 * drop))
    gape = state.gape + 0.02 * wave(time)
    pose.turn("brow", turned(3 - 30 * gape, 0, 17 * gape))
    pose.turn("jaw", turned(24 * gape - 1, 0, -9 * gape))
    for arm, (x, _, size, hold) in enumerate(ARMS):
        shoulder = pose[f"arm{arm}.0"]
        if hold is None:
            target, fingers = shoulder + (0.04 * wave(time, arm / 3), -0.55 * size, 0.24), vec((0, -1, 0.1))
        else:
            target = hold + footfall(time + 0.382 * arm, STEP_LENGTH, 0.16, 0.4) * crawl
            target += (0, 0, state.thrust + 0.05 * twitch(time, 2, arm) * (1 - crawl))
            fingers = vec((0.4 * x, -0.1, 1))
        grasp = state.grasp * (arm % 3 != 1)
        prey = vec((0, AXIS + 0.2, state.thrust + 1.3))
        pose.reach(f"arm{arm}.2", lerp(target, lerp(shoulder, prey, 0.5), grasp), (x + 0.3 * np.sin(2 * arm), 0.8, 0.1))
        rest = arm_at_rest(*ARMS[arm][:3])
        pose.orient(f"arm{arm}.2", facing(lerp(fingers, unit(prey - shoulder), grasp), (0, 1, 0.5))
                    @ facing(rest[2] - rest[1]).T)
    return pose


WAITING = State(turn=(4, -5, 0))
HUNTING = State(0.05, 0.06, turn=(2, 3, 4))
GATHERED = State(-0.25, 0.75, 0.55, -0.05, (-2, 8, 14))
LUNGING = State(0.3, 0.95, 0.9, -0.35, (0, 6, 10))
SLACK = State(-0.1, 0.15, 0, 0.75, (24, 12, 10))


def killing(time: float) -> State:
    """The faces come down to look at you, and the hands pass you in."""
    return through([(0, LUNGING._replace(gape=0.4)), (0.2, State(0, 0.0, 0.6, 0, (16, 0, 0))),
                    (0.4, State(0, 0.05, 1, 0, (20, 0, -8))), (0.6, State(0, 1.1, 1, 0, (0, 0, 6))),
                    (0.78, State(0, 1.0, 1, 0, (0, 0, 14))), (0.9, State(0, 0.3, 1, 0, (0, 0, 20)))], time)


def animate() -> list[Clip]:
    return [Clip("idle", lambda time: pose_of(WAITING, time), 5.0, 17),
            Clip("alert", lambda time: pose_of(HUNTING, time), 1.8, 17),
            Clip("walk", lambda time: pose_of(HUNTING, time, 1.0), 1.0, 21),
            Clip("wind_up", lambda time: pose_of(GATHERED, time), 0.6, 9),
            Clip("strike", lambda _: pose_of(LUNGING)),
            Clip("flinch", lambda _: pose_of(State(-0.4, 0, 0, 0.1, (14, 16, 0)))),
            Clip("sleep", lambda time: pose_of(SLACK._replace(gape=0), time), 6.0, 9),
            Clip("die", lambda time: pose_of(through([(0, GATHERED), (1, SLACK._replace(sink=1.05))], time)), 1.0, 7),
            kill(lambda time: pose_of(killing(time), 3 * time % 1), "front",
                 [(0, Gaze((0, 1.6, 1.9))), (0.16, Gaze((0, 0.45, 2.3), (0, 0.3, 0), -22)),
                  (0.42, Gaze((0, 0.8, 1.7), (0, 0.7, 0), 10)), (0.66, Gaze((0, AXIS, 1.4), (0, 0, -2), -15)),
                  (0.9, Gaze((0, 0.95, 0.2), (0, 0, -2), -50))])]


RECIPES = [rigged("creatures/burrower", SKELETON, sculpt, animate, {"step_length": STEP_LENGTH, "entrance": "smoke"})]
