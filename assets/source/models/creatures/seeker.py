"""The seeker: a sleeper that has learnt to stand, and has been drawn out until it can touch both walls. Ears have grown
over one side of its skull, as fungus does on a stump, and where its eyes were.

First, a tall thing with its head on one side, which feels its way along the walls.
Second, that its head is the wrong shape, and that the shape stirs at every sound.
Last, that they are all human ears.
"""
import numpy as np

from .. import gltf, materials
from ..animation import Clip, rigged, twitch, wave
from ..baking import bake
from ..human.anatomy import Anatomy
from ..human.build import SIDES, Build, skeleton_of
from ..human.clothing import Clothing, draped, hemmed, loft
from ..human.head import DARK, Head, mark_eyes
from ..human.stance import Animator, Arm, Leg, Stance, breathing, posed, walking
from ..sculpture import Sculpture
from ..shapes import Shape, ball, tube, union
from ..skeleton import Pose
from ..vectors import facing, ramp, turned, unit, vec

BUILD = Build(thigh=0.62, shin=0.64, trunk=1.28, breadth=1.14, neck=0.24, upper_arm=0.56, forearm=0.58, hand=1.25,
              fingers=2.0, head=1.3, flesh=0.22)
STEP_LENGTH = 0.8
SKIN = materials.skin((0.17, 0.15, 0.12), (0.05, 0.035, 0.032), (0.025, 0.018, 0.013), filth=0.72, wetness=0.5)
GRISTLE = materials.skin((0.25, 0.215, 0.17), (0.06, 0.035, 0.03), filth=0.5, wetness=0.8)
RAG = materials.cloth((0.04, 0.033, 0.025), (0.012, 0.01, 0.008))
STAIN = materials.skin((0.035, 0.022, 0.018), (0.02, 0.008, 0.008), filth=0.7, wetness=0.7)

# Round the skull from its front and up from its brow, in degrees; its size; and how far it stands off, in degrees.
EARS = ((20, -14, 1.15, 16), (-22, -18, 1.0, 12), (56, 8, 1.3, 30), (64, -30, 1.2, 34), (38, 42, 1.0, 26),
        (86, 30, 1.6, 46), (92, -10, 1.45, 50), (78, -58, 1.0, 40), (-84, -16, 1.1, 24), (126, 8, 1.3, 40))

SKELETON = skeleton_of(BUILD)
mark_eyes(SKELETON, BUILD)
CRANIUM = SKELETON["head"] + BUILD.head * vec((0, 0.066, 0.014))
SKELETON.add("ears", "head", CRANIUM)
for hand in SIDES:
    SKELETON.mark(f"weapon.{hand}", f"middle.{hand}.1", SKELETON[f"middle.{hand}.1"])


def ear() -> tuple[Shape, Shape]:
    """It grows from the origin along +x, and hears along +z. The second shape is its hole."""
    helix = tube([(0.0, 0.002, 0.0), (-0.006, 0.018, 0.003), (0.008, 0.031, 0.005), (0.024, 0.022, 0.005),
                  (0.027, 0.0, 0.004), (0.017, -0.02, 0.003), (0.005, -0.03, 0.002)],
                 (0.002, 0.003, 0.0033, 0.0033, 0.003, 0.003, 0.006), 2)
    antihelix = tube([(0.005, 0.02, 0.001), (0.016, 0.01, 0.003), (0.014, -0.008, 0.003), (0.002, -0.016, 0.004)],
                     0.0026, 2)
    dish = ball((0.008, 0.002, -0.003), (0.02, 0.03, 0.004))
    return union([dish, helix, antihelix], 0.002), ball((0.002, -0.004, 0.002), (0.0095, 0.0135, 0.01))


def sculpt_ears() -> Sculpture:
    ears = Sculpture(0.002, 1000, 2.3)
    flap, hole = ear()
    for index, (around, up, size, standing) in enumerate(EARS):
        out = turned(-up, around)[:, 2]
        hand = 1.0 if around > 0 else -1.0
        axes = facing(out) @ turned(roll=0.8 * hand * up + 14 * np.sin(2.1 * index)) @ turned(0, -hand * standing)
        place = CRANIUM + BUILD.head * out * (0.07, 0.084, 0.094) + 0.003 * unit(out)
        scale = BUILD.head * size * vec((hand, 1, 1))
        ears.add(flap.at(place, axes, scale), GRISTLE, "ears", 0.003)
        ears.paint(hole.at(place, axes, scale), DARK, 0.004)
    return ears


def sculpt_rag() -> Sculpture:
    rag, hips = Sculpture(0.006, 450, 0.5), SKELETON["hips"]
    skirt = loft([(-0.75, 0.21, 0.17, 0.02), (-0.2, 0.185, 0.135, 0), (0.04, 0.165, 0.11, -0.015), (0.1, 0.14, 0.09, -0.015)])
    Clothing(rag, BUILD, SKELETON).wear(hemmed(draped(skirt, 0.018, 2.5, 4), -0.2, 0.6, 5).at(hips, turned(roll=6)), RAG)
    return rag


def sculpt() -> gltf.Primitive:
    body = Sculpture(0.0045, 3500)
    Anatomy(body, BUILD, SKELETON, SKIN).add_all()
    head = Head(body, BUILD, SKELETON, GRISTLE, jaw=1.6)
    head.add_skull()
    head.add_nose(is_rotted=True)
    head.paint(ball((0.032, 0.015, 0.085), (0.018, 0.045, 0.03)).mirrored().lumpy(0.012, (0.005, 0.06, 0.01)), STAIN, 0.006)
    head.paint(ball((0, -0.07, 0.07), (0.04, 0.06, 0.06)).lumpy(0.012, (0.007, 0.05, 0.01)), STAIN, 0.008, 0.85)
    head.open_mouth(0.027)
    teeth = head.teeth(11, longest=0.019, missing=0.12)
    teeth.triangles = 340
    for letter in SIDES:
        for joint, radius in ((f"middle.{letter}.1", 0.17), (f"foot.{letter}", 0.4), (f"shin.{letter}", 0.09)):
            body.paint(ball(SKELETON[joint], radius).lumpy(0.06, 0.05), STAIN, 0.09, 0.8)
    body.paint(ball(SKELETON["hips"] - (0, 0.06, 0), 0.16).lumpy(0.06, 0.05), STAIN, 0.07, 0.9)
    return bake([body, sculpt_ears(), sculpt_rag(), teeth], 512, SKELETON)


PRAYING = Stance((0, 0.6, -0.2), pelvis=(8, 0, 0), back=(44, 6, -6), neck=(40, 0, 0), head=(78, 8, 14), gape=8,
                 left_arm=Arm((0.15, 1.05, 0.36), (0.3, -1, 0.3), (-0.45, 1, 0), (1, 0.4, 0.3), 0.4),
                 right_arm=Arm((-0.14, 1.0, 0.38), (-0.2, -1, 0.3), (0.3, 1, 0.2), (-1, 0.3, 0.3), 0.35),
                 left_leg=Leg((0.13, 0.07, -0.55), (0.1, -0.6, 1), (155, 8, 0)),
                 right_leg=Leg((-0.12, 0.07, -0.6), (-0.15, -0.6, 1), (160, -10, 0)))
LISTENING = Stance((0.1, 1.2, -0.3), pelvis=(12, 16, -6), back=(52, -4, -6), neck=(22, 0, 0), head=(22, -24, -58),
                   left_arm=Arm((0.86, 1.5, 0.14), (0.1, -1, -0.6), (0.25, 0.9, 0.4), (-1, 0.2, 0), 0.22),
                   right_arm=Arm((-0.14, 0.66, 0.24), (-0.3, 0, -1), (0, -1, 0), (-1, 0, 0.5), 0.22),
                   left_leg=Leg((0.24, 0.065, 0.04), (-0.3, 0, 1), (0, -10, 0)),
                   right_leg=Leg((-0.2, 0.065, -0.4), (0.25, 0, 1), (0, -4, 0)))
GROPING = LISTENING._replace(hips=(-0.08, 1.16, -0.42), pelvis=(20, 14, 5), back=(50, -4, 10), neck=(8, 0, -6),
                             head=(2, 8, 30), gape=9,
                             left_arm=Arm((0.88, 1.28, 0.22), (0.3, 1, -0.6), (0.25, -1, -0.1), (-0.2, 0, 1), 0.3),
                             right_arm=Arm((-0.42, 1.08, 0.72), (-0.7, -0.3, -1), (0.1, -0.6, 1), (-0.3, 1, 0.4), 0.26))
LOOMING = GROPING._replace(hips=(0, 1.28, -0.25), pelvis=(0, 10, 0), back=(24, -14, 10), neck=(52, 0, 0), head=(8, -4, -20),
                           gape=38,
                           left_arm=Arm((0.82, 1.72, 0.5), (0.5, 1, -0.7), (-0.1, -1, 0.5), (0.8, 0.2, 0.6), 0.3),
                           right_arm=Arm((-0.7, 2.02, 0.66), (-0.6, 1, -0.6), (0.3, -1, 0.6), (-0.6, 0.5, 0.6), 0.36))
SEIZING = GROPING._replace(hips=(0, 1.1, 0.05), pelvis=(38, 6, 0), back=(26, -8, 8), neck=(0, 0, 0), head=(-6, 0, 24),
                           gape=46, left_leg=Leg((0.18, 0.065, 0.5)), right_leg=Leg((-0.16, 0.14, -0.5), foot=(40, 0, 0)),
                           left_arm=Arm((0.36, 1.62, 1.16), (1, -0.8, -0.4), (-0.3, 0.1, 1), (1, 0.5, 0.3), 0.38),
                           right_arm=Arm((-0.3, 1.3, 1.1), (-1, -0.9, -0.4), (0.2, 0.35, 1), (-1, -0.2, 0.3), 0.34))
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
    pose.scale("ears", float(1 + 0.1 * ramp(0, 40, stance.gape) - 0.04 * ramp(20, 70, stance.head[0])))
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
