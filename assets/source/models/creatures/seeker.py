"""The seeker: a sleeper that has learnt to stand, and has been drawn out until it can touch both walls. Its ears have
crept round its skull and met, and the face between them has fallen in.

First, a stooped thing in a rotten coat, with its head on one side and a hand on the wall.
Second, a hole where its face should be, which it turns on every sound.
Last, the folds round the hole, and that they are an ear's.
"""
import numpy as np

from .. import gltf, materials
from ..animation import Clip, rigged, twitch, wave
from ..baking import bake
from ..human.anatomy import Anatomy
from ..human.build import SIDES, Build, skeleton_of
from ..human.clothing import Clothing, front_opening
from ..human.head import DARK, Head, mark_eyes
from ..human.stance import Animator, Arm, Leg, Stance, breathing, posed, walking
from ..sculpture import Sculpture
from ..shapes import ball, slab, tube
from ..skeleton import Pose
from ..vectors import ramp, turned, vec

BUILD = Build(thigh=0.62, shin=0.64, trunk=1.28, breadth=1.14, neck=0.24, upper_arm=0.56, forearm=0.58, hand=1.25,
              fingers=2.0, head=1.3, flesh=0.22)
STEP_LENGTH = 0.8
SKIN = materials.skin((0.3, 0.265, 0.21), (0.06, 0.035, 0.032), (0.025, 0.018, 0.013), filth=0.72, wetness=0.5)
GRISTLE = materials.skin((0.38, 0.33, 0.26), (0.06, 0.035, 0.03), filth=0.5, wetness=0.8)
RAG = materials.cloth((0.05, 0.042, 0.032), (0.012, 0.01, 0.008))
STAIN = materials.skin((0.03, 0.02, 0.016), (0.014, 0.008, 0.007), (0.012, 0.009, 0.007), filth=0.7, wetness=0.7)

# The ridges round the canal, from its middle, and their radii.
FOLDS = ((((-0.012, -0.048, 0.014), (-0.05, -0.02, 0.012), (-0.056, 0.036, 0.012), (-0.036, 0.086, 0.004),
           (0.026, 0.122, 0.004),
           (0.066, 0.085, 0.012), (0.074, 0.015, 0.012), (0.052, -0.045, 0.006), (0.044, -0.075, -0.004)), 0.0085),
         (((0.012, -0.05, 0.018), (0.044, -0.01, 0.016), (0.046, 0.048, 0.016), (0.014, 0.09, 0.008)), 0.007),
         (((0.04, 0.05, 0.014), (0.0, 0.064, 0.016), (-0.036, 0.05, 0.012)), 0.006),
         (((-0.044, 0.02, 0.008), (-0.028, -0.008, 0.024), (-0.034, -0.034, 0.012)), 0.009))

SKELETON = skeleton_of(BUILD)
mark_eyes(SKELETON, BUILD)
CANAL = vec((0.006, 0.052, 0.085))
SKELETON.add("ears", "head", SKELETON["head"] + BUILD.head * (CANAL - (0, 0, 0.02)))
for hand in SIDES:
    SKELETON.mark(f"weapon.{hand}", f"middle.{hand}.1", SKELETON[f"middle.{hand}.1"])


def sculpt_head(body: Sculpture) -> Sculpture:
    head = Head(body, BUILD, SKELETON, GRISTLE, jaw=1.45)
    head.add_skull()
    body.focus(head.point(CANAL + (0, 0.05, 0)), 0.12, 1.3)
    head.add(ball((0.004, 0.1, 0.02), (0.068, 0.085, 0.08), turned(0, 0, -8)), 0.02)
    head.add(slab(np.array(FOLDS[0][0])[:, :2], 0.04, 0.018).at(CANAL - (0, 0, 0.018)), 0.03, "ears")
    for fold, radius in FOLDS:
        points = CANAL + fold
        head.add(tube(points, [0.6 * radius, *[radius] * (len(fold) - 2), 0.7 * radius]).lumpy(0.005, 0.02), 0.01,
                 "ears")
    hole = ball(CANAL + (0, 0, 0.012), (0.03, 0.05, 0.075), turned(0, 0, -14)).lumpy(0.007, 0.025, 3)
    head.cut(hole, 0.012)
    head.paint(ball(CANAL + (0.01, 0.03, -0.012), (0.07, 0.09, 0.022)), STAIN, 0.008, 0.8)
    head.paint(hole.grown(0.012).lumpy(0.006, (0.006, 0.03, 0.02)), STAIN, 0.008, 0.9)
    head.paint(hole.grown(0.006).at((0, 0, -0.012)), DARK, 0.006)
    head.open_mouth(0.033)
    head.paint(ball((0, -0.06, 0.07), (0.042, 0.085, 0.06)).lumpy(0.016, (0.006, 0.06, 0.02)), STAIN, 0.008, 0.95)
    teeth = head.teeth(11, longest=0.024, missing=0.12)
    teeth.triangles = 340
    return teeth


def sculpt_coat() -> Sculpture:
    coat = Sculpture(0.006, 1100, 0.45)
    clothing = Clothing(coat, BUILD, SKELETON)
    hips = SKELETON["hips"][1]
    opening = front_opening([(hips + 0.1, 0.0), (hips + 0.3, 0.1), (hips + 0.55, 0.13), (hips + 0.85, 0.07)], 0.02)
    clothing.wear(clothing.gown(0.42, 0.06, 0.034, rags=0.7, hollow_to=hips - 0.1, seed=3).without(opening), RAG)
    clothing.add_sleeve("l", RAG, (0.062, 0.056, 0.06), 0.3, 0.2)
    clothing.add_sleeve("r", RAG, (0.062, 0.05, 0.05), 0.05, 0.42)
    return coat


def sculpt() -> gltf.Primitive:
    body = Sculpture(0.004, 3700)
    Anatomy(body, BUILD, SKELETON, SKIN).add_all()
    teeth = sculpt_head(body)
    for letter in SIDES:
        for joint, radius in ((f"middle.{letter}.1", 0.17), (f"foot.{letter}", 0.4), (f"shin.{letter}", 0.09)):
            body.paint(ball(SKELETON[joint], radius).lumpy(0.06, 0.05), STAIN, 0.09, 0.8)
    body.paint(ball(SKELETON["hips"] - (0, 0.06, 0), 0.16).lumpy(0.06, 0.05), STAIN, 0.07, 0.9)
    return bake([body, sculpt_coat(), teeth], 512, SKELETON)


PRAYING = Stance((0, 0.6, -0.2), pelvis=(8, 0, 0), back=(44, 6, -6), neck=(40, 0, 0), head=(78, 8, 14), gape=8,
                 left_arm=Arm((0.15, 1.05, 0.36), (0.3, -1, 0.3), (-0.45, 1, 0), (1, 0.4, 0.3), 0.4),
                 right_arm=Arm((-0.14, 1.0, 0.38), (-0.2, -1, 0.3), (0.3, 1, 0.2), (-1, 0.3, 0.3), 0.35),
                 left_leg=Leg((0.13, 0.07, -0.55), (0.1, -0.6, 1), (155, 8, 0)),
                 right_leg=Leg((-0.12, 0.07, -0.6), (-0.15, -0.6, 1), (160, -10, 0)))
LISTENING = Stance((0.1, 1.2, -0.3), pelvis=(12, 16, -6), back=(52, -4, -6), neck=(22, 0, 0), head=(22, -24, -58),
                   left_arm=Arm((0.86, 1.2, 0.14), (0.1, 0, -1), (0.5, -0.8, 0.3), (0.7, 0.6, 0.2), 0.55),
                   right_arm=Arm((-0.14, 0.66, 0.24), (-0.3, 0, -1), (0, -1, 0), (-1, 0, 0.5), 0.22),
                   left_leg=Leg((0.24, 0.065, 0.04), (-0.3, 0, 1), (0, -10, 0)),
                   right_leg=Leg((-0.2, 0.065, -0.4), (0.25, 0, 1), (0, -4, 0)))
GROPING = LISTENING._replace(hips=(-0.08, 1.2, -0.42), pelvis=(14, 14, 5), back=(50, -4, -10), neck=(26, 0, -6),
                             head=(6, 8, 34), gape=6,
                             left_arm=Arm((0.86, 1.14, 0.42), (0.3, 0.2, -1), (0.3, -1, 0.3), (0.5, 0.4, 0.8), 0.3),
                             right_arm=Arm((-0.3, 0.74, 0.36), (-0.5, 0, -1), (0.1, -1, 0.3), (-0.8, 0.2, 0.6), 0.26))
LOOMING = GROPING._replace(hips=(0, 1.22, -0.3), pelvis=(8, -10, 0), back=(34, 12, 14), neck=(62, 0, 0),
                           head=(8, -4, -24),
                           gape=30, left_leg=Leg((0.34, 0.065, 0.1), (0.2, 0, 1)),
                           left_arm=Arm((0.62, 1.9, 0.56), (0.7, 1, -0.5), (-0.1, -1, 0.6), (0.6, 0.4, 0.6), 0.3),
                           right_arm=Arm((-0.84, 1.4, 0.4), (-0.4, 1, -0.6), (0.1, -1, 0.6), (-0.8, 0.3, 0.6), 0.36))
SEIZING = GROPING._replace(hips=(0, 1.16, 0.05), pelvis=(34, 6, 0), back=(26, -8, 8), neck=(0, 0, 0), head=(-6, 0, 24),
                           gape=36, left_leg=Leg((0.18, 0.065, 0.5)),
                           right_leg=Leg((-0.16, 0.14, -0.5), foot=(40, 0, 0)),
                           left_arm=Arm((0.27, 1.66, 1.24), (1, -0.8, -0.4), (-0.3, 0.1, 1), (1, 0.5, 0.3), 0.38),
                           right_arm=Arm((-0.24, 1.42, 1.2), (-1, -0.9, -0.4), (0.2, 0.35, 1), (-1, -0.2, 0.3), 0.34))
SHRINKING = LISTENING._replace(hips=(0, 1.0, -0.42), pelvis=(10, 24, 0), back=(46, 16, 8), head=(44, 50, 10), gape=26,
                               left_arm=Arm((0.44, 1.42, -0.06), (0.6, -1, 0), (-0.4, 1, 0.3), (1, 0.3, 0), 0.5),
                               right_arm=Arm((0.16, 1.6, 0.24), (-0.6, -0.3, 1), (1, 0.4, -0.4), (0, 0.5, 1), 0.45))
DEAD = Stance((0, 0.12, -0.3), pelvis=(88, 0, -12), back=(2, -14, 14), head=(84, -20, -80), gape=24,
              left_arm=Arm((0.5, 0.06, -0.4), (1, 0.1, 0.5), (0, 0, -1), (0, -1, 0), 0.5),
              right_arm=Arm((-0.55, 0.07, 0.9), (-1, 0.1, -0.3), (0, -0.1, 1), (0, 1, 0), 0.3),
              left_leg=Leg((0.15, 0.07, -1.2), (1, 0, 0.2), (155, 20, 0)),
              right_leg=Leg((-0.3, 0.07, -1.0), (-1, 0, 0.3), (160, -30, 0)))


def pose_of(stance: Stance) -> Pose:
    """Its ears lie flat while its head is bowed, and stand out the further its mouth opens."""
    pose = posed(SKELETON, stance)
    pose.scale("ears", float(1 + 0.18 * ramp(0, 30, stance.gape) - 0.15 * ramp(20, 70, stance.head[0])))
    return pose


def chattering(stance: Stance, time: float, bites: int) -> Stance:
    return stance._replace(gape=stance.gape + 5 * wave(bites * time, 0.25))


def feeling(time: float) -> Stance:
    stance = walking(GROPING, time, STEP_LENGTH, 0.17, swing=0.16, limp=0.4)
    return stance._replace(head=vec(stance.head) + vec((6, 22, 14)) * twitch(time, 2, 6))


def animate() -> list[Clip]:
    clips = Animator(pose_of)
    return [clips.loop("sleep", lambda time: PRAYING._replace(breath=2 * wave(time)), 4.6, 9),
            clips.loop("idle", lambda time: breathing(LISTENING, time, 2, 3, 1.4), 6.0, 25),
            clips.loop("alert", lambda time: chattering(breathing(GROPING, time, 2, 4, 1.8), time, 12), 3.0, 25),
            clips.loop("walk", feeling),
            clips.loop("wind_up", lambda time: chattering(LOOMING, time, 1), 0.14, 3),
            clips.held("strike", SEIZING), clips.held("flinch", SHRINKING),
            clips.sequence("die", [(0, SHRINKING), (0.45, PRAYING), (0.55, PRAYING), (1, DEAD)], keys=9)]


RECIPES = [rigged("creatures/seeker", SKELETON, sculpt, animate, {"step_length": STEP_LENGTH})]
