"""A brother: a monk who was walled up alive, in a niche too short for him. His neck has set sideways, a course of the
wall has set round one shoulder, and his eyes were pointed with mortar like any other gap.

First, a heap of sacking and rubble, which rocks and mutters.
Second, it stops, and the cowl comes up lying on its side, with nothing in it.
Last, under the mortar, a mouth; and the brick.
"""
from functools import partial

from .. import gltf, materials
from ..animation import Clip, rigged, wave
from ..baking import bake
from ..human.anatomy import Anatomy
from ..human.build import SIDES, Build, skeleton_of
from ..human.clothing import Clothing
from ..human.gear import fist_of
from ..human.head import DARK, Head, mark_eyes
from ..human.stance import Animator, Arm, Leg, Stance, breathing, walking
from ..human.upright import hanging, kneeling, posed_from_shoulders, prone, warding
from ..sculpture import Sculpture
from ..shapes import Shape, ball, box, rod, tube, union
from ..vectors import Array, Vector, turned, vec

BUILD = Build(thigh=0.52, shin=0.51, trunk=1.2, breadth=1.1, neck=0.17, upper_arm=0.42, forearm=0.42, hand=1.25,
              fingers=0.85, head=1.08, flesh=0.0)
STEP_LENGTH = 0.55
SKIN = materials.skin((0.3, 0.265, 0.2), (0.07, 0.045, 0.04), filth=0.6, wetness=0.2)
HABIT = materials.cloth((0.085, 0.062, 0.04), (0.014, 0.011, 0.009), filth=0.6)
LIMED = materials.cloth((0.3, 0.28, 0.23), (0.06, 0.05, 0.04), filth=0.5)
MORTAR = materials.stone((0.22, 0.205, 0.17), 0.02)
BRICK = materials.stone((0.1, 0.056, 0.038), 0.025)
RAW = materials.flesh((0.045, 0.01, 0.008))

SKELETON = skeleton_of(BUILD)
mark_eyes(SKELETON, BUILD)
FIST, FIST_AXES = fist_of(SKELETON, BUILD, "r")
SKELETON.mark("weapon", "hand.r", FIST)


def brick(middle: Vector, turn: Array, half_length: float = 0.105) -> Shape:
    return box(middle, (half_length, 0.031, 0.05), 0.005, turn).lumpy(0.007, 0.03)


def add_wall(body: Sculpture) -> None:
    corner = SKELETON["arm.l"] + (0.02, 0.0, -0.07)
    turn = turned(4, 14, -9)
    courses = [((0.03, 0, 0.02), 0.105), ((0.0, 0.076, -0.01), 0.07), ((0.14, 0.076, 0), 0.06),
               ((0.05, 0.152, -0.03), 0.1),
               ((-0.03, 0.228, -0.04), 0.08), ((-0.14, 0.152, -0.09), 0.09), ((-0.17, 0.076, -0.1), 0.1),
               ((0.07, -0.076, -0.08), 0.105), ((-0.14, 0, -0.11), 0.1), ((-0.14, -0.076, -0.1), 0.1),
               ((0.0, -0.152, -0.09), 0.09)]
    mortar = union([box(place, (half - 0.008, 0.044, 0.04), 0.01) for place, half in courses]).lumpy(0.012, 0.05)
    body.add(mortar.at(corner, turn), MORTAR, "chest", 0.03)
    bricks = [brick(place, turned(0, 5 * (index % 3 - 1)), half) for index, (place, half) in enumerate(courses)]
    body.add(union(bricks).at(corner, turn), BRICK, "chest")


def sculpt() -> gltf.Primitive:
    body = Sculpture(0.005, 3950)
    anatomy, clothing = Anatomy(body, BUILD, SKELETON, SKIN), Clothing(body, BUILD, SKELETON)
    for letter in SIDES:
        anatomy.add_arm(letter)
        anatomy.add_hand(letter)
        body.paint(ball(SKELETON[f"middle.{letter}.1"], 0.075).lumpy(0.03, 0.02), RAW, 0.025, 0.9)
        ankle = SKELETON[f"foot.{letter}"]
        body.add(rod(ankle, 0.3 * ankle + 0.7 * SKELETON[f"shin.{letter}"], 0.021, 0.03), SKIN, f"shin.{letter}")
        anatomy.add_foot(letter)
    clothing.wear(clothing.gown(0.0, 0.14, 0.035, rags=0.24, seed=3), HABIT)
    clothing.add_sleeve("l", HABIT, (0.066, 0.075, 0.1), 0.85, 0.15)
    clothing.add_sleeve("r", HABIT, (0.066, 0.072, 0.09), 0.65, 0.15)
    clothing.wear(clothing.belt(0.045, 0.011), LIMED)
    knot = BUILD.in_trunk((-0.05, 0.09, 0.128))
    clothing.wear(tube([knot, knot + (-0.02, -0.25, 0.05), knot + (-0.015, -0.55, 0.12)], 0.011).lumpy(0.004, 0.015),
                  LIMED)
    head = Head(body, BUILD, SKELETON, SKIN, jaw=1.45)
    clothing.add_hood(head, HABIT, 0.075)
    body.paint(ball(SKELETON["arm.l"] - (0.04, 0.15, 0), (0.15, 0.42, 0.3)).lumpy(0.13, (0.03, 0.4, 0.03)), LIMED, 0.04,
               0.6)
    body.paint(box((0, 0, 0), (0.5, 0.3, 0.5)).lumpy(0.2, (0.06, 0.2, 0.06)), LIMED, 0.12, 0.35)
    head.add_skull()
    head.paint(ball((0, -0.07, 0.08), (0.04, 0.06, 0.06)).lumpy(0.015, (0.008, 0.06, 0.01)), RAW, 0.01, 0.9)
    head.open_mouth(0.027)
    head.tear_mouth(7)
    head.add(ball((0.004, 0.045, 0.075), (0.06, 0.042, 0.036), turned(0, 0, 14)).lumpy(0.007, (0.05, 0.014, 0.03)),
             0.006, material=MORTAR)
    head.paint(ball((0, 0.07, 0.04), (0.09, 0.06, 0.1)), DARK, 0.025)
    add_wall(body)
    held = Sculpture(0.004, 120, 1.4)
    held.add(brick((0.012, 0, 0.035), turned(90, 90)).at(FIST, FIST_AXES), BRICK, "hand.r")
    held.paint(ball(FIST + FIST_AXES @ (0, 0, 0.13), 0.07).lumpy(0.05, 0.02), HABIT, 0.015, 0.9)
    held.paint(ball(FIST + FIST_AXES @ (0, 0.05, 0), 0.05).lumpy(0.04, 0.02), MORTAR, 0.006)
    return bake([body, held, head.teeth(7, 0.013, 0.3, triangles=260)], 512, SKELETON)


PRAYING = Stance((0, 1.04, -0.08), pelvis=(10, 0, 0), back=(38, 6, -8), neck=(30, 0, 14), head=(62, 0, 30),
                 left_arm=Arm((-0.12, -0.12, 0.3), (0.3, -1, 0), (-0.3, 1, 0.5), (1, 0, 0.4), 0.35),
                 right_arm=Arm((0.1, -0.2, 0.28), (-0.3, -1, 0), (0.3, 1, 0.5), (-1, 0, 0.2), 0.55))
LISTENING = Stance((0.03, 1.06, -0.04), pelvis=(5, -6, -3), back=(24, 12, -13), neck=(30, 0, 34), head=(14, 4, 46),
                   gape=12, left_arm=hanging("l", (0.0, -0.81, 0.12), 0.4),
                   right_arm=hanging("r", (-0.08, -0.8, 0.04), 0.55))
LIFTING = LISTENING._replace(
    hips=(0.03, 1.06, -0.1), back=(14, -26, -26), neck=(36, 0, 10), head=(14, 0, 12), gape=40,
    right_arm=Arm((-0.1, 0.6, 0.1), (-1, 0.3, 0), (0.8, 0.4, 0.4), (-0.3, 1, -0.4), 0.55),
    left_arm=Arm((0.02, -0.36, 0.52), (0.6, -1, 0), (-0.2, -0.2, 1), (0.3, 1, 0), 0.45),
    left_leg=Leg((0.14, 0.065, 0.2)))
STRIKING = LIFTING._replace(
    hips=(0, 1.06, 0.1), pelvis=(16, 8, 0), back=(10, 16, 4), neck=(20, 0, 10), head=(-8, 0, 40), gape=50,
    right_arm=Arm((-0.12, 0.24, 0.46), (-1, 0.4, 0), (0.6, 0.1, 0.7), (-0.2, 1, 0.3), 0.55),
    left_arm=hanging("l", (0.16, -0.6, -0.2), 0.6), left_leg=Leg((0.14, 0.065, 0.42)),
    right_leg=Leg((-0.13, 0.1, -0.3), foot=(25, -10, 0)))
SHRINKING = LISTENING._replace(
    hips=(-0.04, 0.97, -0.18), back=(30, -38, 6), head=(40, -50, 30),
    left_arm=warding("l"))


def animate() -> list[Clip]:
    clips = Animator(partial(posed_from_shoulders, SKELETON))

    def rocking(time: float) -> Stance:
        return PRAYING._replace(back=vec(PRAYING.back) + (7 * wave(time), 0, 0), gape=9 + 7 * wave(3 * time),
                                head=vec(PRAYING.head) + (9 * wave(time, -0.1), 0, 0))
    return [clips.loop("idle", rocking, 1.7, 13),
            clips.loop("alert", lambda time: breathing(LISTENING, time, 2, 2, 0.6), 4.0, 21),
            clips.loop("wander", lambda time: walking(PRAYING, time, STEP_LENGTH, 0.04, 0.01), keys=13),
            clips.loop("walk", lambda time: walking(LISTENING, time, STEP_LENGTH, 0.05, 0.05, 0.6), keys=13),
            clips.held("wind_up", LIFTING), clips.held("strike", STRIKING), clips.held("flinch", SHRINKING),
            clips.sequence("die", [(0, SHRINKING), (0.45, kneeling(PRAYING, SKELETON)), (1, prone(SKELETON))], keys=9)]


RECIPES = [rigged("creatures/brother", SKELETON, sculpt, animate, {"step_length": STEP_LENGTH})]
