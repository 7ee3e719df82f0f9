"""The seeker: a sleeper that has learnt to stand, and has been drawn out until it must stoop under the roof. It is
blind, and its skull has split down the middle to let the sound in.

First, something starved and too tall, bent over, with its fingers trailing near the floor.
Second, the wet hair that hangs where its face should be, which it turns on every sound.
Last, it straightens, the hair slides off, and the face comes open on teeth from the brow to the chin.
"""
import numpy as np

from .. import gltf, materials
from ..animation import Clip, rigged, twitch, wave
from ..baking import bake
from ..human.anatomy import Anatomy
from ..human.build import SIDES, Build, skeleton_of
from ..human.clothing import Clothing
from ..human.hair import add_hair_bones, hang_hair, sculpt_hair
from ..human.head import DARK, TEETH, Head, mark_eyes
from ..human.stance import Animator, Arm, Leg, Stance, breathing, walking
from ..human.upright import hanging, posed_from_shoulders, prone
from ..sculpture import Sculpture
from ..shapes import ball, rod
from ..skeleton import Pose
from ..vectors import Array, ramp, turned, vec

SIZE = 1.16
BUILD = Build(thigh=0.62, shin=0.64, trunk=1.28, breadth=1.28, neck=0.24, upper_arm=0.56, forearm=0.58, hand=1.25,
              fingers=2.0, head=1.5, girth=1.15, flesh=0.05)
STEP_LENGTH = 0.7
SKIN = materials.skin((0.38, 0.345, 0.28), (0.06, 0.035, 0.032), (0.025, 0.018, 0.013), filth=0.6, wetness=0.5)
HAIR = materials.hair((0.012, 0.01, 0.008), 0.7)
RAW = materials.flesh((0.05, 0.008, 0.007))
RAG = materials.cloth((0.05, 0.042, 0.032), (0.012, 0.01, 0.008))
STAIN = materials.skin((0.03, 0.02, 0.016), (0.014, 0.008, 0.007), (0.012, 0.009, 0.007), filth=0.7, wetness=0.7)

SKELETON = skeleton_of(BUILD)
mark_eyes(SKELETON, BUILD)
add_hair_bones(SKELETON, BUILD)
for hand in SIDES:
    SKELETON.add(f"cheek.{hand}", "head", SKELETON["head"] + BUILD.head * vec((0, 0.04, -0.03)))
    SKELETON.mark(f"weapon.{hand}", f"middle.{hand}.1", SKELETON[f"middle.{hand}.1"])


def on_cheeks(points: Array) -> dict[str, Array]:
    x, _, z = ((points - SKELETON["head"]) / BUILD.head).T
    loose = ramp(0.0, 0.06, z)
    return {"head": 1 - loose} | {f"cheek.{letter}": loose * (side * x > 0) for letter, side in SIDES.items()}


def add_head(body: Sculpture) -> list[Sculpture]:
    head = Head(body, BUILD, SKELETON, SKIN, jaw=2.0)
    head.add_skull()
    sockets = ball((0.034, 0.038, 0.1), (0.017, 0.014, 0.018), turned(0, 0, 20)).mirrored()
    head.cut(sockets, 0.012)
    head.paint(sockets.grown(0.002).lumpy(0.012, (0.005, 0.05, 0.02)), STAIN, 0.008)
    head.paint(ball((0, -0.04, 0.08), (0.028, 0.14, 0.06)).lumpy(0.016, (0.006, 0.06, 0.02)), RAW, 0.008, 0.9)
    head.open_mouth(0.028)
    head.tear_mouth(11)
    cleft = ball((0, 0.025, 0.09), (0.015, 0.105, 0.062)).lumpy(0.004, 0.018, 3)
    head.cut(cleft, 0.004, RAW)
    head.paint(cleft.at((0, 0, -0.014)).grown(0.003), DARK, 0.006)
    body.paint(head.placed(ball((0, 0.06, 0.07), (0.1, 0.085, 0.1))), None, 0.01, binding=on_cheeks)
    teeth = head.teeth(11, longest=0.026, missing=0.15, triangles=520)
    rng = np.random.default_rng(11)
    for letter, side in SIDES.items():
        for height in np.linspace(-0.008, 0.1, 8) + 0.004 * side:
            root = vec((0.017 * side, height, 0.094 - 2.2 * (height - 0.05) ** 2))
            tip = root + (-side * rng.uniform(0.011, 0.021), rng.normal(-0.003, 0.004), 0.006)
            teeth.add(head.placed(rod(root, tip, 0.0036, 0.0011)), TEETH, f"cheek.{letter}")
    return [teeth, *sculpt_hair(head, HAIR, 0.4, 600, 3)]


def sculpt_rags() -> Sculpture:
    rags = Sculpture(0.006, 420, 0.4)
    clothing = Clothing(rags, BUILD, SKELETON)
    hips = SKELETON["hips"]
    above = ball(hips + (0.1, 1.12, 0), 1.0).lumpy(0.05, (0.04, 0.3, 0.04))
    clothing.wear(clothing.gown(0.3, 0.08, 0.025, rags=0.6, hollow_to=hips[1] - 0.1, seed=3).without(above), RAG)
    return rags


def sculpt() -> gltf.Primitive:
    body = Sculpture(0.004, 3000)
    Anatomy(body, BUILD, SKELETON, SKIN).add_all()
    of_head = add_head(body)
    for letter in SIDES:
        for joint, radius in ((f"middle.{letter}.1", 0.17), (f"foot.{letter}", 0.4), (f"shin.{letter}", 0.09)):
            body.paint(ball(SKELETON[joint], radius).lumpy(0.06, 0.05), STAIN, 0.09, 0.8)
    body.paint(ball(SKELETON["hips"] - (0, 0.06, 0), 0.16).lumpy(0.06, 0.05), STAIN, 0.07, 0.9)
    return bake([body, sculpt_rags(), *of_head], 448, SKELETON)


PRAYING = Stance((0, 0.6, -0.2), pelvis=(8, 0, 0), back=(44, 6, -6), neck=(40, 0, 0), head=(78, 8, 14), gape=8,
                 left_arm=Arm((-0.1, -0.1, 0.3), (0.3, -1, 0.3), (-0.45, 1, 0), (1, 0.4, 0.3), 0.4),
                 right_arm=Arm((0.1, -0.16, 0.3), (-0.2, -1, 0.3), (0.3, 1, 0.2), (-1, 0.3, 0.3), 0.35),
                 left_leg=Leg((0.13, 0.07, -0.55), (0.1, -0.6, 1), (155, 8, 0)),
                 right_leg=Leg((-0.12, 0.07, -0.6), (-0.15, -0.6, 1), (160, -10, 0)))
LISTENING = Stance((0.06, 1.22, -0.3), pelvis=(12, 12, -4), back=(48, -4, -14), neck=(34, 0, 0), head=(30, -20, -24),
                   left_arm=hanging("l", (0.02, -1.1, 0.06), 0.3), right_arm=hanging("r", (0.06, -1.1, -0.05), 0.22),
                   left_leg=Leg((0.17, 0.065, -0.14), (-0.1, 0, 1), (0, -6, 0)),
                   right_leg=Leg((-0.15, 0.065, -0.4), (0.15, 0, 1), (0, -4, 0)))
GROPING = LISTENING._replace(hips=(-0.05, 1.12, -0.36), pelvis=(22, 10, 4), back=(54, -10, 16), neck=(14, 0, -6),
                             head=(18, 6, 16), gape=6, left_arm=hanging("l", (0.03, -1.04, 0.3), 0.34),
                             right_arm=hanging("r", (-0.02, -1.06, -0.06), 0.26),
                             left_leg=Leg((0.16, 0.065, -0.27), (0, 0, 1), (0, -4, 0)))
LOOMING = GROPING._replace(hips=(0, 1.28, -0.14), pelvis=(4, -8, 0), back=(22, 12, -14), neck=(58, 0, 0),
                           head=(20, -4, -26), gape=40, left_leg=Leg((0.15, 0.065, 0.06)),
                           left_arm=hanging("l", (0.0, -1.08, 0.1), 0.55),
                           right_arm=hanging("r", (-0.03, -1.08, -0.1), 0.5))
SEIZING = GROPING._replace(hips=(0, 0.98, 0.1), pelvis=(40, 6, 0),
                           back=(28, -8, 8), neck=(4, 0, 0), head=(-8, 0, 18),
                           gape=50, left_leg=Leg((0.18, 0.065, 0.5)),
                           right_leg=Leg((-0.16, 0.14, -0.4), foot=(40, 0, 0)),
                           left_arm=Arm((0.06, -0.5, 0.12), (0.2, -1, -1), (-0.2, 0.6, 1), (1, -0.2, 0.3), 0.5),
                           right_arm=hanging("r", (-0.04, -1.0, -0.2), 0.5))
SHRINKING = LISTENING._replace(hips=(0, 0.96, -0.5), pelvis=(10, 24, 0), back=(52, 22, 8), head=(50, 50, 10), gape=14,
                               left_arm=hanging("l", (0.0, -0.9, -0.1), 0.6),
                               right_arm=Arm((0.3, -0.06, 0.3), (-0.2, -1, 0.5), (0.6, 1, -0.2), (0, 0.3, 1), 0.45))
DEAD = prone(SKELETON)


def pose_of(stance: Stance) -> Pose:
    """Its face opens, and its hair parts, as its jaw drops."""
    pose = posed_from_shoulders(SKELETON, stance)
    opened = float(ramp(14, 36, stance.gape))
    hang_hair(pose, stance, opened)
    for letter, side in SIDES.items():
        pose.turn(f"cheek.{letter}", turned(0, 7 * side * opened))
    return pose


def chattering(stance: Stance, time: float, bites: int) -> Stance:
    return stance._replace(gape=stance.gape + 5 * wave(bites * time, 0.25))


def feeling(time: float) -> Stance:
    stance = walking(GROPING, time, STEP_LENGTH, 0.12, swing=0.12, limp=0.4)
    return stance._replace(head=vec(stance.head) + vec((6, 22, 14)) * twitch(time, 2, 6))


def animate() -> list[Clip]:
    clips = Animator(pose_of)
    return [clips.loop("sleep", lambda time: PRAYING._replace(breath=2 * wave(time)), 4.6, 9),
            clips.loop("idle", lambda time: breathing(LISTENING, time, 2, 3, 1.4), 6.0, 17),
            clips.loop("alert", lambda time: chattering(breathing(GROPING, time, 2, 4, 1.8), time, 8), 3.0, 17),
            clips.loop("walk", feeling, keys=21),
            clips.loop("wind_up", lambda time: chattering(LOOMING, time, 1), 0.14, 3),
            clips.held("strike", SEIZING), clips.held("flinch", SHRINKING),
            clips.sequence("die", [(0, SHRINKING), (0.45, PRAYING), (0.55, PRAYING), (1, DEAD)], keys=9)]


RECIPES = [rigged("creatures/seeker", SKELETON, sculpt, animate, {"step_length": SIZE * STEP_LENGTH}, SIZE)]
