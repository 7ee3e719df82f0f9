"""The crawler: a cave centipede, longer than a man and as pale. Its back is a human spine, its legs are fingers, and
under the shield of its head is the lower half of a face.

First, a ripple on the floor, and two feelers.
Second, how much of it there is when it arches over you, and that the legs have nails.
Last, the clenched teeth between the fangs.
"""
from functools import partial
from typing import NamedTuple

import numpy as np

from .. import gltf, materials
from ..animal.hides import shell
from ..animal.parts import digit, thorn
from ..animal.spine import graded, lay_along, path_over
from ..animation import Clip, footfall, rigged, twitch, wave
from ..baking import bake
from ..human.build import JAW_HINGE, SIDES, Build
from ..human.head import DARK, Head
from ..human.stance import Animator
from ..sculpture import Sculpture
from ..shapes import ball, rod, tube, union
from ..skeleton import Pose, Skeleton
from ..vectors import Array, Vector, on_side, ramp, shortest_turn, turned, vec

BUILD = Build(head=1.3, flesh=0.2)
STEP_LENGTH = 0.3
HEIGHT = 0.17
SPACING = 0.175
SEGMENTS = [f"segment.{index}" for index in range(13)]
PLATE = shell((0.25, 0.2, 0.125), (0.018, 0.011, 0.007), 0.07)
FANG = shell((0.05, 0.022, 0.012), (0.008, 0.005, 0.004), 0.03)
SKIN = materials.skin((0.36, 0.32, 0.25), (0.06, 0.035, 0.03), filth=0.65, wetness=0.8)
BELLY = materials.skin((0.06, 0.038, 0.03), (0.018, 0.007, 0.007), filth=0.6, wetness=1.0)


def girth_of(index: int) -> float:
    return float(np.interp(index, (0, 3, 8, 12), (1.15, 1.35, 1.15, 0.65)))


def leg_of(index: int, side: float) -> Array:
    """Its joints, from its root."""
    stray = np.random.default_rng(2 * index + (side > 0)).uniform(-1, 1, 3)
    sweep = np.interp(index, (1, 9, 12), (0.1, -0.06, -0.4)) + 0.03 * stray[0]
    span = 1 + 0.13 * stray[1]
    return np.array([(0, 0, 0), (0.15 * side * span, 0.12 + 0.025 * stray[2], 0.35 * sweep),
                     (0.29 * side * span, 0.02, 0.75 * sweep), (0.35 * side * span, 0.025 - HEIGHT, sweep)])


LEGS = [(f"leg.{letter}{index}", index, side) for index in range(1, len(SEGMENTS)) for letter, side in SIDES.items()]


def skeleton_of_crawler() -> Skeleton:
    skeleton = Skeleton()
    for index, segment in enumerate(SEGMENTS):
        skeleton.add(segment, "root", (0, HEIGHT, 0.9 - SPACING * index))
    skeleton.add("head", SEGMENTS[0], (0, HEIGHT - 0.02, 1.0))
    skeleton.add("jaw", "head", skeleton["head"] + BUILD.head * vec(JAW_HINGE))
    for letter, side in SIDES.items():
        skeleton.add(f"fang.{letter}", "head", skeleton["head"] + on_side(side, (0.1, -0.02, 0.0)))
        skeleton.add(f"feeler.{letter}", "head", skeleton["head"] + on_side(side, (0.045, 0.05, 0.11)))
        skeleton.mark(f"eye.{letter}", "head", skeleton["head"] + on_side(side, (0.04, 0.05, 0.15)))
    for leg, index, side in LEGS:
        skeleton.add(leg, SEGMENTS[index], skeleton[SEGMENTS[index]] + (0.09 * side * girth_of(index), -0.01, 0))
    skeleton.mark("heart", SEGMENTS[4], skeleton[SEGMENTS[4]])
    skeleton.mark("weapon", "head", skeleton["head"] + (0, -0.06, 0.24))
    return skeleton


SKELETON = skeleton_of_crawler()


def sculpt_body() -> Sculpture:
    body = Sculpture(0.005, 2500, 0.85)
    back = graded(SKELETON, SEGMENTS, 2)
    body.add(rod(SKELETON["head"], SKELETON[SEGMENTS[-1]], 0.058, 0.04), BELLY, back)
    plate = union([ball((0, 0.022, 0), (0.135, 0.042, 0.11), turned(9)),
                   tube([(0, 0.066, -0.05), (0.08, 0.05, -0.06), (0.155, 0.0, -0.11)],
                        (0.014, 0.013, 0.006)).mirrored(),
                   rod((0, 0.055, 0.03), (0, 0.105, -0.06), 0.022, 0.011)], 0.018)
    ribs = union([tube([(0.1, -0.01, z + 0.02), (0.07, -0.052, z), (0.012, -0.064, z - 0.035)], (0.015, 0.013, 0.01))
                  for z in (-0.04, 0.047)]).mirrored()
    for index, segment in enumerate(SEGMENTS):
        place, size = SKELETON[segment], (girth_of(index), girth_of(index), 1.0)
        body.add(ball((0, -0.01, 0), (0.1, 0.05, 0.1)).at(place, scale=size), BELLY, back, 0.015)
        body.add(plate.at(place, turned(0, 4 * np.sin(2.3 * index)), size), PLATE, segment, 0.005)
        body.add(ribs.at(place, scale=size), PLATE, back, 0.008)
    for leg, index, side in LEGS:
        joints = SKELETON[leg] + leg_of(index, side)
        body.add(digit(joints, 0.027, 0.014), SKIN, leg, 0.008)
        body.add(thorn(joints[3] + (0.005 * side, 0.03, 0), (0.012 * side, -0.06, 0), (0, 0, 0), 0.012), FANG, leg)
    return body


def sculpt_head() -> list[Sculpture]:
    body = Sculpture(0.003, 900, 0.8)
    head = Head(body, BUILD, SKELETON, SKIN, jaw=1.0)
    head.add_skull()
    head.open_mouth(0.03)
    head.paint(ball((0, -0.07, 0.07), (0.045, 0.065, 0.06)).lumpy(0.012, (0.007, 0.05, 0.01)), FANG, 0.008)
    head.cut(ball((0, 0.17, 0.02), (0.2, 0.115, 0.22)), 0.01)
    head.paint(ball((0, 0.04, 0.05), (0.1, 0.035, 0.1)), DARK, 0.012)
    for width, height, depth, pitch in ((0.072, 0.064, 0.04, 22), (0.092, 0.086, -0.02, 16), (0.11, 0.098, -0.085, 10)):
        shield = ball((0, 0, 0), (width, 0.032, 0.1)).warped(
            lambda points: np.asarray(points + np.abs(points[:, :1]) * (0, 0.75, 0.45)), 0.09)
        head.add(shield.at((0, height, depth), turned(pitch)).lumpy(0.004, 0.02), 0.003, material=PLATE)
    for letter, side in SIDES.items():
        fang, feeler = f"fang.{letter}", f"feeler.{letter}"
        joints = [SKELETON[fang] + on_side(side, point)
                  for point in ((0, 0, 0), (0.02, -0.04, 0.07), (0.012, -0.06, 0.15))]
        body.add(digit(joints, 0.026, 0.02), PLATE, fang, 0.01)
        body.add(thorn(joints[2], on_side(side, (0, -0.12, 0.14)), on_side(side, (-0.06, -0.08, -0.03)), 0.02), FANG,
                 fang)
        whip = ((0, 0, 0), (0.1, 0.12, 0.02), (0.25, 0.2, -0.08), (0.38, 0.2, -0.26), (0.46, 0.1, -0.46))
        body.add(digit([SKELETON[feeler] + on_side(side, point) for point in whip[:5 if side > 0 else 4]], 0.0075,
                       0.0035),
                 FANG, feeler, 0.008)
    teeth = head.teeth(7, longest=0.017)
    teeth.triangles = 200
    return [body, teeth]


def sculpt() -> gltf.Primitive:
    return bake([sculpt_body(), *sculpt_head()], 384, SKELETON)


class Stance(NamedTuple):
    path: Array  # from its neck to its tail
    head: Vector  # in the model's space
    gape: float
    clench: float = 0.0  # degrees by which the legs that are off the floor close
    roll: float = 0.0
    ripple: float = 0.0  # the phase of its legs
    stride: float = 0.0  # 1 if they walk


def posed(stance: Stance) -> Pose:
    pose = Pose(SKELETON)
    lay_along(pose, SEGMENTS, stance.path, roll=stance.roll)
    pose.orient("head", turned(*stance.head))
    pose.turn("jaw", turned(0.12 * stance.gape - 26))
    for letter, side in SIDES.items():
        pose.turn(f"fang.{letter}", turned(0, side * (0.7 * stance.gape - 12), 0.2 * side * stance.gape))
        pose.turn(f"feeler.{letter}", turned(-30 + 14 * wave(stance.ripple, 0.3 * side) + 15 * side - 0.5 * stance.gape,
                                             side * 16 * wave(stance.ripple, 0.2)))
    for leg, index, side in LEGS:
        axes, place = pose.frame_of(SEGMENTS[index])
        phase, tip = stance.ripple + 0.19 * index + 0.25 * side, leg_of(index, side)[-1]
        lifted = max(float(ramp(0.22, 0.4, place[1])), float(ramp(0, 90, stance.roll)))
        step = axes.T @ footfall(phase, STEP_LENGTH, 0.08, 0.5) * stance.stride
        pose.turn(leg, shortest_turn(tip, tip + step * (1 - lifted)))
        pose.turn(leg, turned(0, 12 * lifted * wave(phase), -side * lifted * (stance.clench + 18 * wave(phase, 0.25))))
    return pose


path = partial(path_over, HEIGHT)
LURKING = Stance(path((0.05, 0.3, 0.68), (-0.14, 0.22, 0.34), (-0.16, -0.05), (0.14, -0.35), (0.42, -0.62),
                      (0.36, -1.1)),
                 (34, 18, 6), 5, 8)
ROUSED = Stance(path((0.06, 1.02, 0.46), (-0.06, 0.82, 0.18), (-0.14, 0.32, 0.12), (0.02, -0.25), (0.42, -0.5),
                     (0.5, -1.0)), (0, -6, -16), 14, 24)
ARCHED = Stance(path((0.1, 1.42, 0.74), (-0.02, 1.36, 0.4), (-0.22, 0.94, 0.26), (-0.06, 0.46, 0.42), (0.16, 0.1),
                     (0.45, -0.35)), (0, 0, 26), 40, 52)
BITING = Stance(path((0.0, 1.44, 1.02), (0.16, 1.42, 0.68), (0.34, 1.02, 0.44), (0.1, 0.5, 0.36), (-0.2, 0.0),
                     (-0.4, -0.5)), (4, -6, 40), 10, 62)
SHRINKING = Stance(path((0.25, 0.42, 0.1), (0.0, 0.6, -0.05), (-0.26, 0.34, -0.2), (-0.2, -0.6), (0.15, -0.85),
                        (0.5, -0.7)),
                   (60, 60, 0), 4, 50)
DEAD = Stance(path((0.3, 0.16, 0.4), (-0.1, 0.1, 0.5), (-0.44, 0.1, 0.15), (-0.32, 0.1, -0.32), (0.15, 0.1, -0.42),
                   (0.45, 0.1, -0.15)), (0, 115, 90), 30, 48, 165)


def stirring(stance: Stance, time: float, ripples: int) -> Stance:
    sway = np.outer(ramp(0.2, 1.0, stance.path[:, 1]), (0.04 * wave(time), 0, 0))
    return stance._replace(path=stance.path + sway, ripple=ripples * time, stride=0.12,
                           head=vec(stance.head) + vec((0, 10, 12)) * twitch(time, 2, 5),
                           gape=stance.gape + 5 * twitch(time, 3, 9))


def pouring(time: float) -> Stance:
    places = [(0.07 * wave(time, -0.3 * index), height, 0.8 - 0.36 * index)
              for index, height in enumerate((0.68, 0.3, HEIGHT, HEIGHT, HEIGHT, HEIGHT))]
    return ROUSED._replace(path=np.array(places) * (0.4, 1, 1), head=(10, 0, -8), ripple=time, stride=1.0)


def animate() -> list[Clip]:
    clips = Animator(posed)
    return [clips.loop("idle", lambda time: stirring(LURKING, time, 1), 2.4, 11),
            clips.loop("alert", lambda time: stirring(ROUSED, time, 2), 1.8, 13), clips.loop("walk", pouring, keys=13),
            clips.loop("wind_up", lambda time: ARCHED._replace(ripple=time), 0.3, 7),
            clips.held("strike", BITING), clips.held("flinch", SHRINKING),
            clips.sequence("die", [(0, SHRINKING), (1, DEAD)], keys=7)]


RECIPES = [rigged("creatures/crawler", SKELETON, sculpt, animate,
                  {"step_length": STEP_LENGTH, "eyeshine": [0.08, 0.09, 0.04]})]
