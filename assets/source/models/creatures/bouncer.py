"""The bouncer: a man who went into the tumbling drum, and was folded to fit. Its staves have been bound round him with
wire, and he has worn smooth inside them.

First, a wrecked iron drum, all nails, that rocks when nothing has touched it.
Second, the arm that hangs out of it, and the foot, which is in the wrong place.
Last, between two staves, a face, on its side.
"""
from typing import NamedTuple

import numpy as np

from .. import gltf, materials
from ..animal.parts import digit, ribcage
from ..animation import Clip, rigged, twitch, wave
from ..baking import bake
from ..human.anatomy import Anatomy
from ..human.build import SIDES, Build, skeleton_of
from ..human.head import Head, mark_eyes
from ..human.stance import Animator, Arm, pose_arm
from ..sculpture import Sculpture
from ..shapes import ball, box, lathe, ring, rod, tube
from ..skeleton import Pose
from ..vectors import Array, Vector, ramp, turned, vec

BUILD = Build(upper_arm=0.42, forearm=0.42, hand=1.25, fingers=1.35, head=1.45, flesh=0.2)
RADIUS = 0.5
SKIN = materials.skin((0.5, 0.46, 0.38), (0.09, 0.05, 0.06), filth=0.5, wetness=0.8)
BRUISED = materials.skin((0.07, 0.042, 0.035), (0.02, 0.006, 0.007), (0.012, 0.009, 0.007), filth=0.7, wetness=1.0)
IRON = materials.metal((0.2, 0.19, 0.18), (0.11, 0.062, 0.034), 0.8, 0.09)
PAINT = materials.stone((0.13, 0.15, 0.115), 0.05)
WIRE = materials.metal((0.3, 0.28, 0.26), (0.05, 0.026, 0.014), 0.5)
# Each is so many degrees round the drum, down from its front.
STAVES = {f"stave.{index}": angle for index, angle in enumerate((-54, -90, -128, -166, 156, 118, 80, 42, 3))}

SKELETON = skeleton_of(BUILD)
mark_eyes(SKELETON, BUILD)
# The drum is sculpted apart from the man, and the pose puts him in it.
MIDDLE = vec((0, RADIUS, 0))
SKELETON.add("drum", "root", MIDDLE)
SKELETON.mark("heart", "drum", MIDDLE)
SKELETON.mark("weapon", "drum", MIDDLE + (0, 0, RADIUS))
SKELETON.parents["hips"] = "drum"
for name, pitch in STAVES.items():
    SKELETON.add(name, "drum", MIDDLE + turned(pitch) @ (0, 0, RADIUS))


def sculpt_staves() -> Sculpture:
    drum, rng = Sculpture(0.005, 1650, 0.55), np.random.default_rng(9)
    profile = [(RADIUS - 0.62 * x * x, x) for x in np.linspace(-0.52, 0.52, 9).tolist()]
    barrel = lathe(profile + [(radius - 0.02, x) for radius, x in profile[::-1]]).at(turn=turned(roll=90))
    for stave, angle in STAVES.items():
        axes = turned(angle + rng.normal(0, 1.5)) @ turned(roll=rng.normal(0, 5))
        outline = box((rng.normal(0, 0.04), 0, RADIUS), (0.44, 0.15, 0.3)).lumpy(0.03, (0.12, 0.05, 0.3), angle % 7)
        drum.add(barrel.within(outline).lumpy(0.012, 0.14, angle % 5).at(MIDDLE, axes), IRON, stave)
        drum.paint(ball((rng.normal(0, 0.15), 0, RADIUS), (0.2, 0.07, 0.2)).lumpy(0.05, 0.04).at(MIDDLE, axes), PAINT,
                   0.004, 0.9)
        for x in rng.uniform(-0.42, 0.42, 4).tolist():
            root = vec((x, rng.uniform(-0.05, 0.05), RADIUS - 0.62 * x * x - 0.01))
            tip = root + rng.normal(0, 0.035, 3) + (0.3 * x, 0, rng.uniform(0.06, 0.1 + 0.3 * abs(x)))
            drum.add(rod(root, tip, 0.009, 0.004).at(MIDDLE, axes), WIRE, stave)
    return drum


def sculpt_wire() -> Sculpture:
    def nearest_staves(points: Array) -> dict[str, Array]:
        angles = np.degrees(np.arctan2(MIDDLE[1] - points[:, 1], points[:, 2]))
        return {stave: np.exp(-(((angles - angle + 180) % 360 - 180) / 22) ** 2) for stave, angle in STAVES.items()}

    wire, rng = Sculpture(0.004, 550, 0.35), np.random.default_rng(12)
    for x, lean in ((0.42, 5), (-0.4, -8)):
        for offset in (-0.012, 0.012):
            wire.add(ring(MIDDLE + (x + offset, 0, 0), 0.405, 0.011, turned(0, lean, 90)), IRON, "drum", 0.02)
    for start, end in ((-0.34, -0.12), (0.3, 0.2), (-0.2, 0.36)):
        places = np.linspace(start, end, 10) + rng.normal(0, 0.03, 10)
        wire.add(tube([MIDDLE + turned(angle) @ (x, 0, RADIUS + 0.012 - 0.62 * x * x)
                       for angle, x in zip(np.linspace(-30, 345, 10).tolist(), places.tolist())], 0.0055, 2), WIRE,
                 nearest_staves)
    return wire


def sculpt_folded_body() -> Sculpture:
    """All that is no longer any use to him."""
    body = Sculpture(0.007, 550, 0.45)
    body.add(ball(MIDDLE - (0, 0.03, 0.1), (0.3, 0.3, 0.26)).lumpy(0.05, 0.12), BRUISED, "drum")
    body.add(ribcage((0.19, 0.27, 0.17), 0.055).at(MIDDLE + (0.04, -0.13, 0.13), turned(30, 0, 70)), BRUISED, "drum",
             0.03)
    body.paint(ball(MIDDLE + (0.04, -0.13, 0.26), 0.16), SKIN, 0.06, 0.4)
    for joints in (((0.2, -0.1, -0.2), (0.33, 0.25, -0.1), (-0.1, 0.38, -0.02), (-0.3, 0.52, -0.16)),
                   ((-0.1, -0.2, -0.2), (-0.52, -0.05, -0.1), (-0.12, 0.2, -0.32))):
        body.add(digit(MIDDLE + np.array(joints), 0.065, 0.03), BRUISED, "drum", 0.02)
    body.paint(ball(MIDDLE + (-0.55, 0, -0.1), 0.16), SKIN, 0.06)
    body.paint(ball(MIDDLE + (-0.3, 0.6, -0.08), 0.18), SKIN, 0.06)
    heel = MIDDLE + (-0.3, 0.52, -0.16)
    body.focus(heel + (0, 0.08, 0.12), 0.12, 2.2)
    for toe in range(5):
        body.add(digit([heel, heel + (-0.04 + 0.016 * toe, 0.08, 0.1),
                        heel + (-0.06 + 0.024 * toe, 0.08, 0.19 - 0.01 * toe)],
                       0.028, 0.01), SKIN, "drum", 0.008)
    return body


def sculpt_man() -> list[Sculpture]:
    body = Sculpture(0.004, 1900, 1.1)
    anatomy = Anatomy(body, BUILD, SKELETON, SKIN)
    for letter in SIDES:
        anatomy.add_arm(letter)
        anatomy.add_hand(letter)
        for joint, radius in ((f"middle.{letter}.1", 0.09), (f"forearm.{letter}", 0.08)):
            body.paint(ball(SKELETON[joint], radius).lumpy(0.05, 0.04), BRUISED, 0.04)
    head = Head(body, BUILD, SKELETON, SKIN, jaw=1.4)
    head.add_skull()
    head.add_nose(is_rotted=True)
    head.open_sockets()
    head.add(ball((-0.036, 0.05, 0.078), (0.03, 0.034, 0.026)).lumpy(0.004, 0.015), 0.012, material=BRUISED)
    head.open_mouth(0.03)
    head.paint(ball((0.01, -0.07, 0.07), (0.055, 0.07, 0.06)).lumpy(0.015, 0.015), BRUISED, 0.008)
    head.paint(ball((-0.04, 0.12, 0.02), (0.08, 0.06, 0.12)).lumpy(0.04, (0.008, 0.06, 0.02)), BRUISED, 0.006)
    teeth = head.teeth(4, missing=0.5)
    teeth.triangles = 200
    return [body, teeth]


def sculpt() -> gltf.Primitive:
    return bake([sculpt_staves(), sculpt_wire(), sculpt_folded_body(), *sculpt_man()], 512, SKELETON)


class Tumble(NamedTuple):
    """The head and arms are given from the middle of the drum, as if it were level."""
    middle: Vector
    turn: Vector
    sprung: float  # how far the staves stand off
    head: Vector
    look: Vector
    gape: float
    left: Arm
    right: Arm
    spilt: float = 0.0


def posed(tumble: Tumble) -> Pose:
    pose = Pose(SKELETON)
    pose.move("neck", MIDDLE + tumble.head - (SKELETON["head"] - SKELETON["neck"]))
    pose.orient("head", turned(*tumble.look))
    pose.turn("jaw", turned(tumble.gape - 24, 0, 0.3 * tumble.gape))
    for (letter, side), arm in zip(SIDES.items(), (tumble.left, tumble.right)):
        pose.move(f"collar.{letter}", MIDDLE + (0.05 * side, 0.04 * side, 0.05))
        pose_arm(pose, letter, arm.moved(MIDDLE))
    for index, (stave, angle) in enumerate(STAVES.items()):
        askew = float(np.sin(2.6 * index + 1))
        parted = 20 * tumble.sprung * np.sign(angle + 25) * float(ramp(150, 0, abs(angle + 25)))
        place = turned(angle + parted) @ (0.1 * askew * tumble.sprung, 0,
                                          RADIUS + 0.19 * tumble.sprung + 0.3 * tumble.spilt)
        pose.move(stave, MIDDLE + place * (1, 1 - 0.92 * tumble.spilt, 1))
        flat = (90 * np.sign(angle) - angle - parted) * tumble.spilt
        pose.turn(stave, turned(angle + parted + flat) @ turned(0, 18 * askew * tumble.sprung,
                                                                16 * askew * tumble.sprung) @ turned(-angle))
    pose.move("drum", tumble.middle)
    pose.turn("drum", turned(0, *tumble.turn[1:]) @ turned(tumble.turn[0]))
    return pose


CLINGING = Arm((-0.22, 0.14, 0.4), (-1, -0.3, -0.6), (0.1, 0.1, 1), (0, 1, -0.2), 0.55)
RESTING = Tumble((0, 0.52, 0), (0, 14, 5), 0.0, (0.12, 0.18, 0.26), (-14, 0, 78), 8,
                 Arm((0.76, -0.44, 0.24), (0.5, 1, -0.3), (0.4, -0.1, 1), (0, 1, 0), 0.3), CLINGING)
ROUSED = RESTING._replace(middle=(0, 0.55, 0), turn=(-8, -8, -4), sprung=0.15, head=(0.11, 0.18, 0.28),
                          look=(-18, 0, 62), gape=22,
                          left=Arm((0.6, -0.44, 0.52), (0.6, 1, -0.2), (0.1, -0.15, 1), (0, 1, 0), 0.45))
SPRUNG = Tumble((0, 0.74, -0.34), (-8, 8, 12), 1.3, (0.04, 0.2, 0.52), (-10, 0, 40), 46,
                Arm((0.34, -0.66, 0.5), (1, 0.8, 0), (0, -0.3, 1), (0, 1, 0.3), 0.45),
                Arm((-0.26, 0.66, 0.36), (-1, 0, 0.2), (0.2, 1, 0), (0, 0, -1), 0.65))
BURSTING = Tumble((0, 1.3, 0.45), (16, -8, -16), 1.0, (0.02, 0.24, 0.46), (-30, 0, 40), 54,
                  Arm((0.42, 0.42, 0.74), (1, 0.3, 0), (-0.4, -0.2, 1), (0.6, 1, 0.2), 0.4),
                  Arm((-0.46, 0.05, 0.72), (-1, -0.3, 0), (0.3, 0.2, 1), (-1, 0.2, 0.2), 0.45))
CLENCHED = RESTING._replace(turn=(0, 0, 0), sprung=-0.1,
                            left=Arm((0.62, 0.0, 0.2), (0.3, 1, -1), (0, 0.2, 1), (1, 0, 0), 0.6))
DENTED = CLENCHED._replace(middle=(0, 0.54, -0.35), turn=(-44, 18, 12), gape=36)
SPILT = Tumble((0, 0.12, 0), (0, 20, 0), 0.6, (0.1, 0.0, 0.45), (0, 0, 95), 34,
               Arm((0.8, -0.06, 0.4), (0.6, 0.2, -1), (0.3, 0, 1), (0, 1, 0), 0.3),
               Arm((-0.8, -0.06, 0.2), (-0.3, 0.2, -1), (-1, 0, 0.4), (0, -1, 0), 0.4), 1.0)


def rocking(tumble: Tumble, time: float, degrees: float) -> Tumble:
    angle = degrees * wave(time)
    return tumble._replace(middle=vec(tumble.middle) + (0, 0, RADIUS * np.radians(angle)),
                           turn=vec(tumble.turn) + (angle, 0, 0),
                           look=vec(tumble.look) + vec((0, 8, 10)) * twitch(time, 2, 3),
                           left=tumble.left._replace(at=turned(-angle) @ vec(tumble.left.at),
                                                     curl=tumble.left.curl + 0.2 * twitch(time, 3, 5)))


def rolling(time: float) -> Tumble:
    """Once over in a tile, so that it stops with his face to the front. The arm is flung round with it."""
    return CLENCHED._replace(middle=(0, 0.54 + 0.17 * abs(wave(time)), 0),
                             turn=(360 * time, 7 * wave(time), 9 * wave(time, 0.2)),
                             sprung=0.15 * abs(wave(time)), gape=30,
                             left=Arm((0.8, 0.2 * wave(time), 0.25), (0.3, 1, -1), (1, wave(time, -0.15), 0.5),
                                      (0, 0.3, 1), 0.3))


def animate() -> list[Clip]:
    clips = Animator(posed)
    return [clips.loop("idle", lambda time: rocking(RESTING, time, 5), 2.6, 13),
            clips.loop("alert", lambda time: rocking(ROUSED, time, 7), 1.4, 13), clips.loop("walk", rolling, keys=13),
            clips.loop("wind_up", lambda time: rocking(SPRUNG, time, 2), 0.3, 5),
            clips.held("strike", BURSTING), clips.held("flinch", DENTED),
            clips.sequence("die", [(0, DENTED), (0.3, SPRUNG), (0.8, SPILT)], keys=9)]


RECIPES = [rigged("creatures/bouncer", SKELETON, sculpt, animate,
                  {"step_length": 1.0, "entrance": "none", "eyeshine": [0.1, 0.14, 0.06]})]
