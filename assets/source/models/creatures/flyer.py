"""A flyer: a man who was caught by the overhead conveyor, and has gone round on it ever since. The hook is in his back
and out under his collarbone, his neck is broken, and his coat has slid down to his hips.

First, a body, hung up, and turning a little.
Second, that it is coming, faster than a man walks, with all its limbs trailing.
Last, as it drops on you with both hands, one eye of a swollen face, through its hair.
"""
import numpy as np

from .. import gltf, materials
from ..animal.parts import lock_of_hair
from ..animation import Clip, rigged, wave
from ..baking import bake
from ..human.anatomy import Anatomy
from ..human.build import GAPE_AT_REST, SIDES, Build, skeleton_of
from ..human.clothing import Clothing
from ..human.gear import add_links, add_pendant, trail
from ..human.hair import WET_HAIR, add_locks, hang_locks, hanging_strands, sculpt_locks
from ..human.head import EYE, Head, mark_eyes
from ..human.stance import Animator, Leg, Stance
from ..human.upright import hanging, posed_from_shoulders, prone, throttling
from ..sculpture import Sculpture
from ..shapes import ball, box, tube, union
from ..skeleton import Pose
from ..vectors import Vector, turned, vec

BUILD = Build(thigh=0.48, shin=0.48, trunk=1.3, breadth=1.3, neck=0.27, upper_arm=0.44, forearm=0.46, hand=1.25,
              fingers=1.5, head=1.2, girth=1.3, flesh=0.3)
STEP_LENGTH = 1.6
SKIN = materials.skin((0.36, 0.345, 0.29), (0.05, 0.034, 0.042), (0.02, 0.016, 0.013), filth=0.66, wetness=0.6)
LIVID = materials.skin((0.045, 0.03, 0.036), (0.015, 0.008, 0.014), filth=0.6)
CHOKED = materials.skin((0.27, 0.27, 0.27), (0.04, 0.03, 0.055), veins=1.0, filth=0.4, wetness=0.8)
SUIT = materials.cloth((0.055, 0.052, 0.042), (0.014, 0.008, 0.006), filth=0.7, wetness=0.3)
BLOOD = materials.flesh((0.032, 0.007, 0.006))
IRON = materials.metal((0.2, 0.2, 0.2), (0.07, 0.036, 0.02), 0.55)

SKELETON = skeleton_of(BUILD)
HOOK = BUILD.in_trunk((0.08, 0.6, -0.12))
mark_eyes(SKELETON, BUILD)
LOCKS = add_locks(SKELETON, BUILD.head, (-8, -34, -62, -100, -150, 120, 68))
CHAIN = add_pendant(SKELETON, "chain", "chest", HOOK + (0, 0.08, 0), -0.8, 2)
SKELETON.mark("weapon", "jaw", SKELETON["jaw"] + (0, -0.1, 0.06))
SKELETON.mark("leak", "foot.l", SKELETON["foot.l"] + (0, -0.05, 0.19))
HUNG_AT = vec((0.08, 2.16, -0.1))  # its hook


def sculpt_body() -> Sculpture:
    body = Sculpture(0.0055, 2250)
    anatomy, clothing = Anatomy(body, BUILD, SKELETON, SKIN), Clothing(body, BUILD, SKELETON)
    anatomy.add_all(materials.bone((0.04, 0.03, 0.025)))
    body.add(tube([BUILD.in_trunk((0.06, 0.44, -0.06)), HOOK - (0, 0.06, 0)], (0.07, 0.03)), SKIN, "chest", 0.04)
    body.add(ball(SKELETON["neck"] + (0.025, 0.11, 0.01), 0.036).lumpy(0.008, 0.02), LIVID, "neck", 0.015)
    for letter in SIDES:
        body.paint(ball(SKELETON[f"middle.{letter}.1"], 0.2), LIVID, 0.16, 0.6)
        body.paint(ball(SKELETON[f"foot.{letter}"], 0.3), LIVID, 0.12, 0.85)
    run = ball(BUILD.in_trunk((0.07, 0.3, 0.08)), (0.06, 0.3, 0.12)).lumpy(0.05, (0.014, 0.3, 0.05))
    body.paint(run, BLOOD, 0.008, 0.95)
    slid = box((0, -0.7, 0), (0.9, 0.7, 0.6)).at(BUILD.in_trunk((0, 0.14, 0)), turned(10, 0, -32))
    clothing.wear(clothing.gown(0.1, 0.07, 0.03, rags=0.5, seed=6).within(slid.lumpy(0.07, (0.05, 0.3, 0.05))), SUIT)
    return body


def sculpt_head() -> list[Sculpture]:
    face = Sculpture(0.0032, 620, 1.3)
    head = Head(face, BUILD, SKELETON, CHOKED, jaw=0.8)
    head.add_skull()
    head.add(ball((0.026, -0.012, 0.052), (0.036, 0.05, 0.04)).mirrored().lumpy(0.003, 0.025), 0.014)
    head.add(ball((0, -0.05, 0.035), (0.052, 0.04, 0.05)), 0.016)
    head.paint(ball((0.032, 0.02, 0.09), (0.021, 0.036, 0.04)).lumpy(0.02, (0.006, 0.09, 0.01)), LIVID, 0.006, 0.95)
    head.open_sockets(0.9)
    head.add(ball(vec(EYE) + (0, 0.002, -0.014), (0.008, 0.006, 0.008)), 0.001, material=materials.bone(age=0.2))
    head.add_nose()
    mouth = tube([(-0.024, -0.034, 0.09), (0, -0.022, 0.099), (0.028, -0.038, 0.088)], (0.002, 0.005, 0.002))
    head.cut(mouth, 0.003)
    head.paint(mouth.grown(0.006), LIVID, 0.005)
    head.paint(ball((0.004, -0.07, 0.08), (0.03, 0.042, 0.04)).lumpy(0.02, (0.005, 0.08, 0.01)), LIVID, 0.005)
    return [face, *sculpt_locks(head, LOCKS, 0.65, 9), sculpt_fringe(head)]


def sculpt_fringe(head: Head) -> Sculpture:
    """It hangs over all of its face but the left eye."""
    locks = []
    for seed, angle in enumerate(np.radians((-66, -50, -36, -25, -15, -6, 3, 10, 50, 70))):
        out = vec((0.08 * np.sin(angle), 0, 0.113 * np.cos(angle)))
        rows = ((0.15, 0.16), (0.72, 0.135), (0.98, 0.07), (1.04, 0), (0.98, -0.08), (0.95, -0.16 - 0.05 * (seed % 3)))
        locks.append(lock_of_hair([spread * out + (0, height, 0) for spread, height in rows], 0.01, seed))
    return hanging_strands(SKELETON, LOCKS[0], head.placed(union(locks, 0.005)), WET_HAIR, 440)


def sculpt() -> gltf.Primitive:
    tackle = Sculpture(0.004, 320, 0.6)
    hook = tube([(0.02, -0.1, 0.37), (0.01, -0.22, 0.3), (0, -0.24, 0.14), (0, -0.14, 0), (0, 0.09, 0)],
                (0.005, 0.02, 0.026, 0.026, 0.02))
    tackle.add(hook.at(HOOK), IRON, "chest")
    add_links(tackle, SKELETON, CHAIN, 0.12, IRON)
    return bake([sculpt_body(), *sculpt_head(), tackle], 496, SKELETON)


def pose_of(stance: Stance) -> Pose:
    pose = posed_from_shoulders(SKELETON, stance)
    trail(pose, CHAIN, pose[CHAIN[0]] * (1, 0, 1) - (0, pose[CHAIN[0]][1] - 0.15, 0), clearance=-1)
    hang_locks(pose, LOCKS)
    return pose


def swung(pitch: float, yaw: float, roll: float, by: Vector = (0, 0, 0)) -> Stance:
    """About its hook. Its head and limbs hang."""
    turn = turned(pitch, yaw, roll)

    def placed(point: Vector) -> Vector:
        return vec(HUNG_AT + by + turn @ (vec(point) - HOOK))
    return Stance(placed(SKELETON["hips"]), pelvis=(pitch, yaw, roll), back=(16, 0, 8), neck=(84, 0, 16),
                  head=(84, yaw, 14), gape=GAPE_AT_REST,
                  left_arm=hanging("l", (0.02, -0.9, 0.02 - 0.005 * pitch), 0.15),
                  right_arm=hanging("r", (0, -0.9, 0.06 - 0.007 * pitch), 0.3),
                  left_leg=Leg(placed((0.04, 0.06, 0.02)), turn[:, 2], (pitch + 62, yaw - 14, 0)),
                  right_leg=Leg(placed((-0.05, 0.07, -0.04)), turn[:, 2], (pitch + 70, yaw + 20, 0)))


DRAWN_BACK = swung(10, 8, -4, (0, 0, -0.7))._replace(
    back=(24, 0, 4), neck=(56, 0, 16), head=(30, 0, 30),
    left_arm=hanging("l", (-0.04, -0.74, 0.36), 0.5), right_arm=hanging("r", (0.04, -0.6, 0.46), 0.5))
DROPPING = swung(40, 6, -6, (0, -0.24, 0.16))._replace(
    neck=(14, 0, 14), head=(14, -6, 13),
    left_arm=throttling("l", (-0.11, -0.17, 0.56), 0.55), right_arm=throttling("r", (0.06, -0.12, 0.6), 0.5))


def animate() -> list[Clip]:
    clips = Animator(pose_of)
    away = swung(20, 50, -8, (0, 0, -0.25))
    heap = prone(SKELETON, 0.15)._replace(head=(84, 0, 20))
    folding = heap._replace(hips=(0, 0.4, -0.3), pelvis=(30, 0, 10), back=(50, 0, 0))
    return [clips.loop("idle", lambda time: swung(1.5 * wave(2 * time), 28 * wave(time), 2 * wave(2 * time, 0.2)), 7.0,
                       13),
            clips.loop("alert", lambda time: swung(2 * wave(time), 4 * wave(time, 0.3), 3 * wave(time, 0.2))
                       ._replace(head=(62, 0, 30)), 2.4, 9),
            clips.held("sleep", swung(0, 70, 0)),
            clips.loop("walk", lambda time: swung(13 + 4 * wave(time), 7 * wave(time, 0.1), 4 * wave(time, 0.3),
                                                  (0, 0, 0.1)), keys=9),
            clips.held("wind_up", DRAWN_BACK), clips.held("strike", DROPPING), clips.held("flinch", away),
            clips.sequence("die", [(0, away), (0.5, folding), (1, heap)], keys=7)]


RECIPES = [rigged("creatures/flyer", SKELETON, sculpt, animate,
                  {"step_length": STEP_LENGTH, "entrance": "none", "eyeshine": [0.08, 0.11, 0.12]})]
