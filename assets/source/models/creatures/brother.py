"""A brother: a monk who was walled up alive, in a niche too short for him. He has set bent double, with the wall's iron
ties through his back, and what the lime has left of his face is never seen.

First, a heap of limed sacking, stuck with irons, which rocks and mutters.
Second, it stops, and comes on with its cowl hanging, and its raw fingers at its knees.
Last, he twists down like a sprung trap, with only blackness in the cowl, and both hands come up at your throat.
"""
from functools import partial

from .. import gltf, materials
from ..animation import Clip, rigged, wave
from ..baking import bake
from ..human.anatomy import Anatomy
from ..human.build import SIDES, Build, skeleton_of
from ..human.clothing import Clothing, draped, front_opening, hemmed, loft
from ..human.head import DARK, EYE, Head
from ..human.stance import Animator, Arm, Leg, Stance, breathing, walking
from ..human.upright import hanging, kneeling, posed_from_shoulders, prone, throttling
from ..sculpture import Sculpture
from ..shapes import ball, box, rod, tube
from ..vectors import vec

SIZE = 1.08
BUILD = Build(thigh=0.52, shin=0.51, trunk=1.2, breadth=1.22, neck=0.17, upper_arm=0.46, forearm=0.48, hand=1.5,
              fingers=1.45, head=1.25, flesh=0.0)
STEP_LENGTH = 0.55
SKIN = materials.skin((0.4, 0.365, 0.29), (0.07, 0.045, 0.04), filth=0.6, wetness=0.2)
HABIT = materials.cloth((0.05, 0.038, 0.027), (0.014, 0.011, 0.009), filth=0.6)
LIMED = materials.cloth((0.3, 0.28, 0.23), (0.06, 0.05, 0.04), filth=0.5)
MORTAR = materials.stone((0.22, 0.205, 0.17), 0.02)
IRON = materials.metal((0.1, 0.1, 0.1), (0.06, 0.03, 0.015), 0.9)
RAW = materials.flesh((0.045, 0.01, 0.008))

SKELETON = skeleton_of(BUILD)
SKELETON.mark("eye.r", "head", SKELETON["head"] + BUILD.head * vec(EYE) * (-1, 1, 1))
SKELETON.mark("weapon", "hand.l", SKELETON["middle.l.1"])


def sculpt_ties() -> Sculpture:
    ties = Sculpture(0.004, 240, 0.6)
    for place, way in (((0.1, 0.46, -0.05), (0.2, 0.26, -0.36)), ((0.05, 0.36, -0.07), (0.1, 0.1, -0.52)),
                       ((-0.08, 0.42, -0.06), (-0.1, 0.1, -0.3)), ((0.12, 0.3, -0.05), (0.26, 0.04, -0.34)),
                       ((-0.03, 0.3, -0.07), (-0.1, -0.06, -0.44))):
        root = BUILD.in_trunk(place)
        bar = tube([root, root + 0.6 * vec(way) + (0.02, 0.02, 0), root + way], (0.018, 0.013, 0.007))
        ties.add(bar.lumpy(0.004, 0.025), IRON, "chest")
        ties.add(ball(root + 0.16 * vec(way), 0.055).lumpy(0.02, 0.04), MORTAR, "chest", 0.01)
    return ties


def sculpt_cowl() -> Sculpture:
    """Stiff with lime, shrunk to the skull, and rent down the front."""
    cowl = Sculpture(0.004, 650, 1.1)
    head = Head(cowl, BUILD, SKELETON, SKIN)
    cloth = loft([(-0.36, 0.1, 0.08, 0.04), (-0.14, 0.082, 0.105, 0.03), (0.03, 0.088, 0.13, 0.025),
                  (0.12, 0.07, 0.115, 0.02), (0.165, 0.02, 0.04, 0.01)])
    rent = front_opening([(-0.38, 0.05), (-0.16, 0.026), (-0.04, 0.052), (0.05, 0.044), (0.11, 0.0)], 0.008)
    hollow = ball((0, -0.03, 0.05), (0.058, 0.15, 0.085))
    head.add(hemmed(draped(cloth, 0.012, 4.0, 2), -0.1, 0.22, 2).lumpy(0.004, 0.035), 0, material=HABIT)
    head.paint(ball((0.05, 0.12, 0.05), (0.09, 0.13, 0.16)).lumpy(0.06, (0.012, 0.2, 0.02)), LIMED, 0.015, 0.75)
    head.cut(rent.lumpy(0.012, (0.03, 0.025, 0.06)), 0.002)
    head.cut(hollow, 0.004)
    head.paint(ball((0, -0.04, 0.02), (0.068, 0.18, 0.115)), DARK, 0.006)
    return cowl


def sculpt() -> gltf.Primitive:
    body = Sculpture(0.005, 3300)
    anatomy, clothing = Anatomy(body, BUILD, SKELETON, SKIN), Clothing(body, BUILD, SKELETON)
    for letter in SIDES:
        anatomy.add_arm(letter)
        anatomy.add_hand(letter)
        body.paint(ball(SKELETON[f"middle.{letter}.1"], 0.1).lumpy(0.05, 0.02), RAW, 0.025, 0.75)
        ankle = SKELETON[f"foot.{letter}"]
        body.add(rod(ankle, 0.3 * ankle + 0.7 * SKELETON[f"shin.{letter}"], 0.021, 0.03), SKIN, f"shin.{letter}")
        anatomy.add_foot(letter)
    hips = SKELETON["hips"][1]
    rent = front_opening([(hips + 0.12, 0.0), (hips + 0.26, 0.09), (hips + 0.45, 0.12), (hips + 0.66, 0.07)], 0.01)
    anatomy.add_trunk()
    clothing.wear(clothing.gown(0.0, 0.14, 0.04, rags=0.34, seed=3).without(rent), HABIT)
    clothing.add_sleeve("l", HABIT, (0.066, 0.075, 0.1), 0.5, 0.25)
    clothing.add_sleeve("r", HABIT, (0.066, 0.072, 0.09), 0.2, 0.25)
    body.add(rod(SKELETON["neck"], SKELETON["head"], 0.075, 0.055), HABIT, ("neck", "head"), 0.02)
    body.paint(ball(SKELETON["arm.l"] - (0.04, 0.15, 0), (0.15, 0.42, 0.3)).lumpy(0.13, (0.03, 0.4, 0.03)), LIMED, 0.04,
               0.6)
    body.paint(box((0, 0, 0), (0.5, 0.3, 0.5)).lumpy(0.2, (0.06, 0.2, 0.06)), LIMED, 0.12, 0.35)
    return bake([body, sculpt_ties(), sculpt_cowl()], 480, SKELETON)


PRAYING = Stance((0, 1.04, -0.08), pelvis=(10, 0, 0), back=(38, 6, -8), neck=(30, 0, 14), head=(62, 0, 30),
                 left_arm=Arm((-0.12, -0.12, 0.3), (0.3, -1, 0), (-0.3, 1, 0.5), (1, 0, 0.4), 0.35),
                 right_arm=Arm((0.1, -0.2, 0.28), (-0.3, -1, 0), (0.3, 1, 0.5), (-1, 0, 0.2), 0.55))
LISTENING = Stance((0.03, 1.02, -0.24), pelvis=(20, -6, -3), back=(52, 12, -15), neck=(26, 0, 16), head=(58, 4, 24),
                   left_arm=hanging("l", (-0.02, -0.88, 0.12), 0.4),
                   right_arm=hanging("r", (0.0, -0.9, -0.02), 0.3), left_leg=Leg((0.12, 0.065, -0.14)),
                   right_leg=Leg((-0.13, 0.065, -0.24)))
COILING = LISTENING._replace(
    hips=(-0.1, 0.84, -0.36), pelvis=(30, -16, 0), back=(44, -14, -26), neck=(10, 20, 0), head=(12, 0, -40),
    left_arm=hanging("l", (-0.08, -0.8, 0.32), 0.55), right_arm=Arm((-0.08, -0.5, -0.12), (-0.5, 1, -1), curl=0.55),
    left_leg=Leg((0.2, 0.065, 0.06)), right_leg=Leg((-0.24, 0.1, -0.72), foot=(30, -10, 0)))
SEIZING = LISTENING._replace(
    hips=(0.08, 0.98, -0.06), pelvis=(28, 0, 0), back=(26, -4, 14), neck=(10, 0, 0), head=(8, 0, 28),
    left_arm=throttling("l", (-0.06, -0.06, 0.64)), right_arm=throttling("r", (-0.06, -0.06, 0.7), 0.55),
    left_leg=Leg((0.14, 0.065, 0.4)), right_leg=Leg((-0.13, 0.1, -0.4), foot=(25, -10, 0)))
SHRINKING = LISTENING._replace(hips=(-0.04, 0.9, -0.36), back=(46, -38, 6), head=(56, -50, 30),
                               left_arm=PRAYING.left_arm)


def animate() -> list[Clip]:
    clips = Animator(partial(posed_from_shoulders, SKELETON))

    def rocking(time: float) -> Stance:
        return PRAYING._replace(back=vec(PRAYING.back) + (7 * wave(time), 0, 0),
                                head=vec(PRAYING.head) + (9 * wave(time, -0.1), 0, 0))
    return [clips.loop("idle", rocking, 1.7, 13),
            clips.loop("alert", lambda time: breathing(LISTENING, time, 2, 2, 0.6), 4.0, 21),
            clips.loop("wander", lambda time: walking(PRAYING, time, STEP_LENGTH, 0.04, 0.01), keys=13),
            clips.loop("walk", lambda time: walking(LISTENING, time, STEP_LENGTH, 0.05, 0.05, 0.6), keys=13),
            clips.held("wind_up", COILING), clips.held("strike", SEIZING), clips.held("flinch", SHRINKING),
            clips.sequence("die", [(0, SHRINKING), (0.45, kneeling(PRAYING, SKELETON)), (1, prone(SKELETON))], keys=9)]


RECIPES = [rigged("creatures/brother", SKELETON, sculpt, animate,
                  {"step_length": SIZE * STEP_LENGTH, "eyeshine": [0.1, 0.09, 0.06]}, SIZE)]
