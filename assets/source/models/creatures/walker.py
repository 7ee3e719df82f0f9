"""A walker: a haulier, set double by thirty years of it. His spine has come through his back and been bolted down, the
bit is wired in through a sack, and he drags the length of rail that he was shackled to.

First, a great bare back with no head, and something scraping behind it.
Second, the row of bolts; and the wet sack that hangs between his arms.
Last, as he wrenches round and grabs, the shape of a face in the sack, and what has soaked through it.
"""
import numpy as np

from .. import gltf, materials
from ..animation import Clip, rigged
from ..baking import bake
from ..human.anatomy import BACK, Anatomy
from ..human.build import SIDES, Build, skeleton_of
from ..human.clothing import Clothing, draped, hemmed, loft
from ..human.gear import add_links, add_pendant, fist_of, trail
from ..human.head import Head, mark_eyes
from ..human.stance import Animator, Arm, Leg, Stance, breathing, walking
from ..human.upright import gripping, hanging, kneeling, posed_from_shoulders, prone, throttling
from ..sculpture import Sculpture
from ..shapes import ball, box, ring, rod, slab, union
from ..skeleton import Pose
from ..vectors import Vector, facing, lerp, turned, vec

SIZE = 1.15
BUILD = Build(thigh=0.48, shin=0.48, trunk=1.4, breadth=1.7, neck=0.22, upper_arm=0.46, forearm=0.46, hand=1.55,
              fingers=1.2, head=1.4, girth=2.0, flesh=0.25)
STEP_LENGTH = 0.6
RAIL_LENGTH = 1.35
SKIN = materials.skin((0.46, 0.42, 0.35), (0.09, 0.05, 0.05), (0.014, 0.013, 0.012), filth=0.55, wetness=0.7)
COAL = materials.skin((0.03, 0.027, 0.024), (0.012, 0.01, 0.01), wetness=0.7)
RAW = materials.flesh((0.04, 0.009, 0.007))
SACKING = materials.cloth((0.15, 0.12, 0.08), (0.012, 0.007, 0.005), filth=0.65, wetness=0.3)
IRON = materials.metal((0.17, 0.17, 0.17), (0.11, 0.07, 0.044), 0.9, 0.09)

SKELETON = skeleton_of(BUILD)
mark_eyes(SKELETON, BUILD)
FIST, FIST_AXES = fist_of(SKELETON, BUILD, "r")
SKELETON.add("rail", "hand.r", FIST)
TRACE = add_pendant(SKELETON, "trace", "forearm.l", lerp(SKELETON["forearm.l"], SKELETON["hand.l"], 0.85), 0.9, 4)
SKELETON.mark("weapon", "rail", FIST + FIST_AXES @ (0, -0.8 * RAIL_LENGTH, 0))


def add_back(body: Sculpture) -> None:
    hump = ball(BUILD.in_trunk((-0.02, 0.45, -0.06)), (0.24, 0.22, 0.17)).lumpy(0.014, (0.14, 0.04, 0.14))
    body.add(hump, SKIN, "chest", 0.04)
    rng = np.random.default_rng(3)
    for _ in range(7):
        weal = ball((0, 0, 0), (0.16, 0.012, 0.2), turned(-30, 0, rng.normal(35, 25))).lumpy(0.01, 0.03)
        body.paint(weal.at(BUILD.in_trunk((rng.normal(0, 0.08), rng.uniform(0.3, 0.58), -0.1))), RAW, 0.008, 0.9)
    for index, height in enumerate(np.linspace(0.2, 0.6, 8).tolist()):
        depth = np.interp(height, (0.2, 0.37, 0.48, 0.56, 0.6), (0.09, 0.15, 0.16, 0.125, 0.08))
        place = BUILD.in_trunk((0.008 * np.sin(2.0 * index), height, -float(depth)))
        body.paint(ball(place, 0.075).lumpy(0.025, 0.025), RAW, 0.012)
        body.add(union([ball(place, (0.042, 0.03, 0.035)), rod(place, place + (0, 0.03, -0.08), 0.022, 0.009)], 0.012),
                 materials.bone((0.4, 0.34, 0.24), age=0.7), BACK, 0.012)
        if index % 2:
            bolt = union([box((0, 0, -0.018), (0.1, 0.016, 0.014), 0.004),
                          rod((0.075, 0, 0), (0.09, 0.03, -0.2), 0.011),
                          rod((-0.075, 0, 0), (-0.08, 0, -0.11), 0.011)])
            body.add(bolt.at(place, turned(6 * index - 12, 0, 14 * np.sin(index))), IRON, BACK)


def sculpt_head() -> Sculpture:
    face = Sculpture(0.0035, 1000, 1.3)
    head = Head(face, BUILD, SKELETON, SACKING)
    head.add_skull()
    sack = loft([(-0.22, 0.085, 0.08, 0), (-0.115, 0.052, 0.058, 0.01), (-0.06, 0.066, 0.088, 0.014),
                 (0.06, 0.077, 0.097, 0.008), (0.13, 0.06, 0.078, 0.005), (0.16, 0.015, 0.02, 0)])
    head.add(hemmed(draped(sack, 0.009, 4.4), -0.15, 0.08).lumpy(0.004, (0.05, 0.014, 0.05)), 0.006)
    head.cut(ball((0.032, 0.036, 0.118), (0.02, 0.016, 0.024)).mirrored(), 0.014)
    head.paint(ball((0.008, -0.09, 0.09), (0.05, 0.085, 0.07)).lumpy(0.03, (0.008, 0.09, 0.02)), RAW, 0.014, 0.95)
    head.paint(ball((-0.032, 0.015, 0.1), (0.02, 0.045, 0.04)).lumpy(0.018, (0.007, 0.09, 0.02)), COAL, 0.01)
    for height, radius, pitch, roll in ((-0.115, 0.056, 0, 6), (-0.025, 0.071, 14, -10), (-0.01, 0.072, 20, 14),
                                        (0.065, 0.078, 12, 26)):
        wire = ring((0, 0, 0), radius, 0.0045).at((0, height, 0.012), turned(pitch, 0, roll), (1, 1, 1.3))
        head.paint(wire.grown(0.007), RAW, 0.006, 0.85)
        head.add(wire, 0, material=IRON)
    return face


def sculpt_rail() -> Sculpture:
    rail = Sculpture(0.006, 160, 0.6)
    web = slab([(-0.03, 0.12), (0.03, 0.16), (0.08, -0.2), (0.08, -0.7), (0.16, -0.86), (0.08, -0.9), (0.19, -1.14),
                (0.07, -1.1), (0.08, -RAIL_LENGTH), (0, -1.2), (-0.08, -1.3), (-0.07, -0.2)], 0.035)
    flange = box((-0.065, -0.68, 0), (0.02, 0.54, 0.065), 0.008)
    rail.add(union([web, flange], 0.02).lumpy(0.006, 0.06).at(FIST, FIST_AXES), IRON, "rail")
    return rail


def sculpt() -> gltf.Primitive:
    body = Sculpture(0.0065, 2200)
    anatomy, clothing = Anatomy(body, BUILD, SKELETON, SKIN), Clothing(body, BUILD, SKELETON)
    anatomy.add_all()
    for letter in SIDES:
        elbow, wrist = SKELETON[f"forearm.{letter}"], SKELETON[f"hand.{letter}"]
        body.paint(ball(wrist, 0.3).lumpy(0.1, 0.05), COAL, 0.12, 0.7)
        body.paint(ball(SKELETON[f"foot.{letter}"], 0.5).lumpy(0.1, 0.05), COAL, 0.15, 0.85)
        shackle = ring((0, 0, 0), 0.05, 0.02, turned(90)).at(scale=(1, 1, 2))
        body.add(shackle.at(lerp(elbow, wrist, 0.85), facing(wrist - elbow)), IRON, f"forearm.{letter}")
    waist = box((0, 0.6, 0), (0.6, 0.56, 0.6)).lumpy(0.03, 0.1)
    clothing.wear(clothing.gown(0.3, 0.07, 0.02, rags=0.36, seed=3).within(waist), SACKING)
    add_back(body)
    trace = Sculpture(0.004, 200, 0.4)
    add_links(trace, SKELETON, TRACE, 0.12, IRON)
    return bake([body, sculpt_head(), sculpt_rail(), trace], 464, SKELETON)


def pose_of(stance: Stance) -> Pose:
    """The far end of the rail stays on the floor behind him."""
    pose = posed_from_shoulders(SKELETON, stance)
    fall = float(np.clip((pose["rail"][1] - 0.04) / RAIL_LENGTH, 0, 0.95))
    way = vec((-0.28, 0, -0.96)) * np.sqrt(1 - fall ** 2) - (0, fall, 0)
    pose.orient("rail", facing(-way, (1, 0, 0)) @ facing(FIST_AXES[:, 1], FIST_AXES[:, 2]).T)
    trail(pose, TRACE, (0.03 - 2 * stance.hips[0], -1, -0.1), 0.05)
    return pose


def dragging(at: Vector) -> Arm:
    return gripping("r", at, (0.3, 0.5, 1), (0, -1, 0.3), (-0.4, 0, -1))


HAULING = Stance((0, 0.95, -0.5), pelvis=(32, 0, 3), back=(52, -8, 12), neck=(48, 0, 0), head=(100, 0, 10),
                 left_arm=hanging("l", (0.04, -0.88, 0.1), 0.4), right_arm=dragging((-0.12, -0.78, -0.26)),
                 left_leg=Leg((0.2, 0.065, -0.36), (0.1, 0, 1), (0, 6, 0)),
                 right_leg=Leg((-0.18, 0.065, -0.62), (-0.1, 0, 1), (0, -10, 0)))
LOOKING = HAULING._replace(back=(42, -10, 14), neck=(44, 0, 0), head=(44, 0, -18))
HEAVING = HAULING._replace(hips=(-0.06, 0.98, -0.6), pelvis=(24, -22, 0), back=(36, -24, -26), neck=(40, 30, 0),
                           head=(20, 0, -44), left_arm=hanging("l", (-0.16, -0.76, 0.24), 0.6),
                           right_arm=dragging((-0.16, -0.62, -0.2)),
                           left_leg=Leg((0.24, 0.065, -0.2)), right_leg=Leg((-0.26, 0.065, -0.8)))
RAMMING = LOOKING._replace(hips=(0, 0.9, -0.4), pelvis=(38, 0, 0), back=(24, -14, -14), neck=(4, 0, 0),
                           head=(6, 0, 30), left_arm=throttling("l", (-0.06, -0.06, 0.5)),
                           right_arm=dragging((-0.12, -0.78, 0.2)), left_leg=Leg((0.2, 0.065, -0.05)))
BALKING = HAULING._replace(hips=(0, 0.88, -0.72), pelvis=(30, 0, 0), back=(46, -26, 12), head=(70, -50, 0))
SLACK = HAULING._replace(hips=(0, 0.92, -0.55), pelvis=(42, 0, 0), back=(60, 0, 8), head=(130, 0, 14),
                         left_arm=hanging("l", (0.04, -0.7, 0.1)), right_arm=dragging((-0.1, -0.6, -0.4)))


def animate() -> list[Clip]:
    clips = Animator(pose_of)
    fallen = kneeling(SLACK, SKELETON, 0.5)._replace(left_arm=hanging("l", (0.2, -0.3, 0.3)),
                                                     right_arm=dragging((-0.2, -0.25, -0.4)))
    return [clips.loop("idle", lambda time: breathing(HAULING, time, 2, unrest=2), 3.5, 9),
            clips.loop("alert", lambda time: breathing(LOOKING, time, 2, unrest=2), 2.2, 9),
            clips.held("sleep", SLACK),
            clips.loop("walk", lambda time: walking(LOOKING, time, STEP_LENGTH, 0.08, 0.05, 0.5), keys=13),
            clips.held("wind_up", HEAVING), clips.held("strike", RAMMING), clips.held("flinch", BALKING),
            clips.sequence("die", [(0, BALKING), (0.45, fallen), (1, prone(SKELETON, 0.2))], keys=7)]


RECIPES = [rigged("creatures/walker", SKELETON, sculpt, animate,
                  {"step_length": SIZE * STEP_LENGTH, "entrance": "none", "eyeshine": [0.1, 0.09, 0.06]}, SIZE)]
