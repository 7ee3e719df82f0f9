"""A brother: a monk who was walled up alive, in a niche too short for him. He starved there, his neck set on one side,
and the lime ate his habit. What hair he has left hangs in wet strings.

First, something white and bent, which rocks and mutters.
Second, his ribs, his head fallen toward his shoulder, and the blood to his elbows from digging himself out.
Last, he rears, and dives at your throat with one arm, one live eye, and his mouth full of mortar.
"""
from .. import gltf, materials
from ..animation import Clip, rigged, wave
from ..baking import bake
from ..human.anatomy import Anatomy
from ..human.build import SIDES, Build, skeleton_of
from ..human.hair import add_locks, hang_locks, sculpt_locks
from ..human.head import DARK, EYE, Head
from ..human.stance import Animator, Arm, Leg, Stance, breathing, walking
from ..human.upright import hanging, kneeling, posed_from_shoulders, prone
from ..sculpture import Sculpture
from ..shapes import ball, rod
from ..skeleton import Pose
from ..vectors import vec

SIZE = 1.16
BUILD = Build(thigh=0.55, shin=0.55, trunk=1.28, breadth=1.36, neck=0.2, upper_arm=0.52, forearm=0.54, hand=1.3,
              fingers=1.5, head=1.3, girth=1.3, flesh=0.12)
STEP_LENGTH = 0.55
SKIN = materials.skin((0.4, 0.375, 0.32), (0.05, 0.035, 0.035), (0.03, 0.023, 0.018), 1.0, 0.62, 0.4)
FILTH = materials.skin((0.04, 0.03, 0.022), (0.02, 0.01, 0.008), filth=0.8, wetness=0.5)
MORTAR = materials.stone((0.1, 0.095, 0.08), 0.015)
BLOOD = materials.skin((0.028, 0.011, 0.008), (0.012, 0.005, 0.004), (0.012, 0.008, 0.006), 0.0, 0.7, 0.8)

SKELETON = skeleton_of(BUILD)
LOCKS = add_locks(SKELETON, BUILD.head, (4, 24, 48, 85, 150, -130, -85, -56))
SKELETON.mark("eye.r", "head", SKELETON["head"] + BUILD.head * vec(EYE) * (-1, 1, 1))
SKELETON.mark("weapon", "hand.l", SKELETON["middle.l.1"])


def sculpt_head(body: Sculpture) -> list[Sculpture]:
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
    return sculpt_locks(head, LOCKS, 0.62, 5)


def sculpt() -> gltf.Primitive:
    body = Sculpture(0.0042, 4000)
    anatomy = Anatomy(body, BUILD, SKELETON, SKIN)
    anatomy.add_all()
    anatomy.fill_pelvis()
    hair = sculpt_head(body)
    for letter in SIDES:
        body.focus(SKELETON[f"middle.{letter}.0"], 0.19, 2.0)
        gore = rod(SKELETON[f"middle.{letter}.1"], SKELETON[f"forearm.{letter}"], 0.13, 0.0)
        body.paint(gore.lumpy(0.06, 0.03), BLOOD, 0.04, 0.85)
        body.paint(ball(SKELETON[f"foot.{letter}"], 0.4).lumpy(0.1, 0.05), FILTH, 0.12, 0.8)
    body.add(ball(BUILD.in_trunk((0.11, 0.48, -0.05)), (0.13, 0.08, 0.07)).lumpy(0.025, 0.04), MORTAR, "chest", 0.015)
    bib = rod(SKELETON["head"] + (0, -0.05, 0.05), BUILD.in_trunk((0.01, 0.3, 0.1)), 0.035, 0.015)
    body.paint(bib.lumpy(0.035, (0.012, 0.12, 0.02)), BLOOD, 0.012, 0.85)
    body.paint(ball(SKELETON["hips"] - (0, 0.06, 0), 0.19).lumpy(0.06, (0.03, 0.15, 0.03)), FILTH, 0.06, 0.9)
    return bake([body, *hair], 448, SKELETON)


def pose_of(stance: Stance) -> Pose:
    pose = posed_from_shoulders(SKELETON, stance)
    hang_locks(pose, LOCKS)
    return pose


PRAYING = Stance((0, 0.94, -0.2), pelvis=(20, 0, 0), back=(56, 6, -8), neck=(30, 0, 14), head=(62, 0, 30), gape=0,
                 left_arm=hanging("l", (-0.05, -0.98, 0.05), 0.4), right_arm=hanging("r", (0.05, -0.98, 0.0), 0.5))
LISTENING = Stance((0.08, 1.12, -0.14), pelvis=(6, -12, -5), back=(30, 14, 20), neck=(36, 0, 28), head=(20, 4, 50),
                   gape=2, left_arm=hanging("l", (0.0, -1.02, 0.1), 0.35),
                   right_arm=hanging("r", (0.03, -1.03, 0.08), 0.25), left_leg=Leg((0.12, 0.065, -0.04), (-0.15, 0, 1)),
                   right_leg=Leg((-0.13, 0.065, -0.24), (0.15, 0, 1)))
REARING = LISTENING._replace(
    hips=(-0.02, 1.17, 0.5), pelvis=(2, 8, 2), back=(30, 22, 14), neck=(40, 0, 10), head=(22, 6, -42), gape=16,
    left_arm=Arm((0.14, -0.84, 0.36), (0.1, 0, -1), (0, -0.7, 1), (0.4, 1, 0.4), 0.5),
    right_arm=Arm((-0.02, -0.96, 0.1), (-0.3, 0.2, -1), (0.2, -0.8, 1), (-0.4, 1, 0.6), 0.5),
    left_leg=Leg((0.14, 0.065, 0.66)), right_leg=Leg((-0.14, 0.14, 0.16), foot=(36, -10, 0)))
SEIZING = LISTENING._replace(
    hips=(-0.2, 1.08, -0.1), pelvis=(38, 0, -8), back=(22, -8, -14), neck=(4, 0, 0), head=(8, 4, -32), gape=18,
    left_arm=Arm((-0.1, -0.07, 0.52), (0.7, -1, -0.3), (-0.35, 0.6, 1), (0.8, 0.8, -0.2), 0.45),
    right_arm=hanging("r", (-0.26, -0.4, -0.6), 0.55),
    left_leg=Leg((0.14, 0.065, 0.4)), right_leg=Leg((-0.2, 0.14, -0.6), foot=(40, -10, 0)))
SHRINKING = LISTENING._replace(hips=(-0.04, 0.9, -0.36), back=(46, -38, 6), head=(56, -50, 30),
                               left_arm=Arm((-0.12, -0.12, 0.3), (0.3, -1, 0), (-0.3, 1, 0.5), (1, 0, 0.4), 0.35))


def animate() -> list[Clip]:
    clips = Animator(pose_of)

    def rocking(time: float) -> Stance:
        return PRAYING._replace(back=vec(PRAYING.back) + (7 * wave(time), 0, 0),
                                head=vec(PRAYING.head) + (9 * wave(time, -0.1), 0, 0))
    return [clips.loop("idle", rocking, 1.7, 9),
            clips.loop("alert", lambda time: breathing(LISTENING, time, 2, 2, 0.6), 4.0, 17),
            clips.loop("wander", lambda time: walking(PRAYING, time, STEP_LENGTH, 0.04, 0.01), keys=13),
            clips.loop("walk", lambda time: walking(LISTENING, time, STEP_LENGTH, 0.05, 0.05, 0.6), keys=13),
            clips.held("wind_up", REARING), clips.held("strike", SEIZING), clips.held("flinch", SHRINKING),
            clips.sequence("die", [(0, SHRINKING), (0.45, kneeling(PRAYING, SKELETON)), (1, prone(SKELETON))], keys=9)]


RECIPES = [rigged("creatures/brother", SKELETON, sculpt, animate,
                  {"step_length": SIZE * STEP_LENGTH, "eyeshine": [0.1, 0.09, 0.06]}, SIZE)]
