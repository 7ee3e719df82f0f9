"""A brother: a monk who was walled up alive, in a niche too short for him. He starved there, his neck set on one side,
and the lime ate his habit. He has never since stood straight.

First, something white and bent, which rocks and mutters.
Second, his ribs, his head fallen toward his shoulder, and the blood to his elbows from digging himself out.
Last, he coils, and dives at your throat with one arm, one live eye, and his mouth full of mortar.
"""
from functools import partial

from .. import gltf, materials
from ..animation import Clip, rigged, wave
from ..baking import bake
from ..human.anatomy import Anatomy
from ..human.build import SIDES, Build, skeleton_of
from ..human.head import DARK, EYE, Head
from ..human.stance import Animator, Arm, Leg, Stance, breathing, walking
from ..human.upright import hanging, kneeling, posed_from_shoulders, prone
from ..sculpture import Sculpture
from ..shapes import ball, rod
from ..vectors import vec

SIZE = 1.16
BUILD = Build(thigh=0.55, shin=0.55, trunk=1.28, breadth=1.36, neck=0.2, upper_arm=0.52, forearm=0.54, hand=1.3,
              fingers=1.5, head=1.3, girth=1.4, flesh=0.25)
STEP_LENGTH = 0.55
SKIN = materials.skin((0.4, 0.375, 0.32), (0.05, 0.035, 0.035), (0.03, 0.023, 0.018), 1.0, 0.62, 0.4)
FILTH = materials.skin((0.04, 0.03, 0.022), (0.02, 0.01, 0.008), filth=0.8, wetness=0.5)
MORTAR = materials.stone((0.1, 0.095, 0.08), 0.015)
BLOOD = materials.skin((0.028, 0.011, 0.008), (0.012, 0.005, 0.004), (0.012, 0.008, 0.006), 0.0, 0.7, 0.8)

SKELETON = skeleton_of(BUILD)
SKELETON.mark("eye.r", "head", SKELETON["head"] + BUILD.head * vec(EYE) * (-1, 1, 1))
SKELETON.mark("weapon", "hand.l", SKELETON["middle.l.1"])


def sculpt_head(body: Sculpture) -> None:
    head = Head(body, BUILD, SKELETON, SKIN, jaw=1.15)
    head.add_skull()
    eye = vec(EYE) * (-1, 1, 1)
    head.paint(ball(eye - (0, 0.012, 0), (0.022, 0.032, 0.03)).lumpy(0.014, (0.005, 0.07, 0.02)), BLOOD, 0.008, 0.95)
    head.open_sockets(1.2)
    head.paint(ball(eye + (0.002, 0.001, -0.019), (0.0035, 0.0035, 0.014)), materials.plain((0.6, 0.57, 0.48)), 0.001)
    head.add_nose(is_rotted=True)
    head.paint(ball((0, -0.08, 0.07), (0.026, 0.07, 0.06)).lumpy(0.02, (0.005, 0.08, 0.01)), BLOOD, 0.008, 0.9)
    head.open_mouth(0.02)
    head.add(ball((0.004, -0.052, 0.062), (0.03, 0.04, 0.028)).lumpy(0.009, 0.014), 0.003, head.between_jaws, MORTAR)
    head.paint(ball((0, -0.055, 0.08), (0.016, 0.05, 0.04)).lumpy(0.02, (0.005, 0.07, 0.01), 2), DARK, 0.008, 0.9)
    head.paint(ball((0.03, 0.14, 0.03), (0.06, 0.06, 0.09)).lumpy(0.04, (0.008, 0.07, 0.02)), BLOOD, 0.014, 0.85)


def sculpt() -> gltf.Primitive:
    body = Sculpture(0.0042, 4700)
    anatomy = Anatomy(body, BUILD, SKELETON, SKIN)
    anatomy.add_all()
    anatomy.fill_pelvis()
    sculpt_head(body)
    for letter in SIDES:
        anatomy.join_thigh(letter)
        body.focus(SKELETON[f"middle.{letter}.0"], 0.19, 2.0)
        gore = rod(SKELETON[f"middle.{letter}.1"], SKELETON[f"forearm.{letter}"], 0.13, 0.0)
        body.paint(gore.lumpy(0.06, 0.03), BLOOD, 0.04, 0.85)
        body.paint(ball(SKELETON[f"foot.{letter}"], 0.4).lumpy(0.1, 0.05), FILTH, 0.12, 0.8)
    body.add(ball(BUILD.in_trunk((0.11, 0.48, -0.05)), (0.13, 0.08, 0.07)).lumpy(0.025, 0.04), MORTAR, "chest", 0.015)
    bib = rod(SKELETON["head"] + (0, -0.05, 0.05), BUILD.in_trunk((0.01, 0.3, 0.1)), 0.035, 0.015)
    body.paint(bib.lumpy(0.035, (0.012, 0.12, 0.02)), BLOOD, 0.012, 0.85)
    return bake([body], 448, SKELETON)


PRAYING = Stance((0, 0.8, -0.36), pelvis=(36, 0, 0), back=(40, 6, -8), neck=(30, 0, 14), head=(62, 0, 30), gape=0,
                 left_arm=hanging("l", (-0.05, -0.66, 0.1), 0.4), right_arm=hanging("r", (0.05, -0.7, 0.0), 0.5),
                 left_leg=Leg((0.22, 0.065, -0.1), (0.4, 0, 1)), right_leg=Leg((-0.2, 0.065, -0.3), (-0.4, 0, 1)))
LISTENING = PRAYING._replace(
    hips=(0.1, 0.82, -0.45), pelvis=(42, -14, -5), back=(30, 20, 16), neck=(-14, 0, 20), head=(10, 8, 58), gape=2,
    left_arm=Arm((0.04, -0.8, 0.22), (0.6, 0.3, -1), (-0.2, -1, 0.4), (0.3, 0.4, 1), 0.4),
    right_arm=Arm((-0.04, -0.74, 0.14), (-0.6, 0.3, -1), (0, -0.7, 0.8), (-0.3, 1, 0.6), 0.3),
    left_leg=Leg((0.26, 0.065, -0.1), (0.45, 0, 1)), right_leg=Leg((-0.18, 0.065, -0.55), (-0.35, 0, 1)))
COILED = LISTENING._replace(
    hips=(-0.16, 0.8, 0.06), pelvis=(48, 22, -6), back=(20, -20, -16), neck=(-16, 0, 10), head=(4, 0, -48), gape=16,
    left_arm=Arm((0.1, -0.62, 0.2), (0.6, 0.5, -1), (-0.2, -0.7, 1), (0.4, 1, 0.4), 0.5),
    right_arm=Arm((-0.06, -0.9, 0.26), (-0.5, 0.2, -1), (0.1, -0.6, 1), (-0.4, 1, 0.6), 0.4),
    left_leg=Leg((0.16, 0.065, 0.46), (0.4, 0, 1)), right_leg=Leg((-0.34, 0.14, -0.3), (-0.4, 0, 1), (36, -10, 0)))
SEIZING = LISTENING._replace(
    hips=(-0.16, 1.0, -0.14), pelvis=(48, 0, -8), back=(14, -8, -14), neck=(0, 0, 0), head=(10, 4, -32), gape=22,
    left_arm=Arm((0.02, -0.3, 0.42), (0.7, -0.4, -1), (-0.35, 0.4, 1), (0.8, 0.8, -0.2), 0.5),
    right_arm=Arm((-0.14, -0.6, 0.1), (-0.7, 0.4, -1), (0.2, -0.5, 1), (-0.4, 1, 0.4), 0.55),
    left_leg=Leg((0.14, 0.065, 0.4)), right_leg=Leg((-0.2, 0.14, -0.6), foot=(40, -10, 0)))
SHRINKING = LISTENING._replace(hips=(-0.04, 0.74, -0.6), back=(30, -38, 6), head=(56, -50, 30),
                               left_arm=Arm((-0.12, -0.12, 0.3), (0.3, -1, 0), (-0.3, 1, 0.5), (1, 0, 0.4), 0.35))


def animate() -> list[Clip]:
    clips = Animator(partial(posed_from_shoulders, SKELETON))

    def rocking(time: float) -> Stance:
        return PRAYING._replace(back=vec(PRAYING.back) + (7 * wave(time), 0, 0),
                                head=vec(PRAYING.head) + (9 * wave(time, -0.1), 0, 0))
    return [clips.loop("idle", rocking, 1.7, 9),
            clips.loop("alert", lambda time: breathing(LISTENING, time, 2, 2, 0.6), 4.0, 17),
            clips.loop("wander", lambda time: walking(PRAYING, time, STEP_LENGTH, 0.04, 0.01), keys=13),
            clips.loop("walk", lambda time: walking(LISTENING, time, STEP_LENGTH, 0.05, 0.05, 0.6), keys=13),
            clips.held("wind_up", COILED), clips.held("strike", SEIZING), clips.held("flinch", SHRINKING),
            clips.sequence("die", [(0, SHRINKING), (0.45, kneeling(PRAYING, SKELETON)), (1, prone(SKELETON))], keys=9)]


RECIPES = [rigged("creatures/brother", SKELETON, sculpt, animate,
                  {"step_length": SIZE * STEP_LENGTH, "eyeshine": [0.1, 0.09, 0.06]}, SIZE)]
