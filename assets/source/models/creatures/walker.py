"""A walker: a tub-pusher, set double by thirty years of it. His spine has come through his waistcoat and been bolted
down, he is hooded and blinkered like a pit pony, and his hands have grown round the handle of what is left of his tub.

First, a pair of shoulders with no head, behind a torn sheet of iron.
Second, the row of bolts; and the head, which hangs between his arms, and lifts.
Last, how tall he is when he straightens.
"""
import numpy as np

from .. import gltf, materials
from ..animation import Clip, rigged, wave
from ..baking import bake
from ..human.anatomy import BACK, Anatomy
from ..human.build import SIDES, Build, skeleton_of
from ..human.clothing import Clothing, draped, front_opening, hemmed
from ..human.gear import add_links, add_pendant, fist_of, trail
from ..human.head import DARK, Head, mark_eyes
from ..human.stance import Animator, Arm, Leg, Stance, breathing, pose_arm, walking
from ..human.upright import gripping, kneeling, posed_from_shoulders, prone
from ..sculpture import Sculpture
from ..shapes import ball, box, ring, rod, slab, union
from ..skeleton import Pose
from ..vectors import Vector, turned, vec

SIZE = 1.12
BUILD = Build(thigh=0.52, shin=0.52, trunk=1.35, breadth=1.25, neck=0.22, upper_arm=0.42, forearm=0.43, hand=1.3,
              head=1.15, flesh=0.15)
STEP_LENGTH = 0.6
GRIP = 0.46  # between his hands
SKIN = materials.skin((0.36, 0.32, 0.26), (0.08, 0.05, 0.045), (0.014, 0.013, 0.012), filth=0.58, wetness=0.7)
COAL = materials.skin((0.03, 0.027, 0.024), (0.012, 0.01, 0.01), wetness=0.7)
RAW = materials.flesh((0.026, 0.01, 0.008))
SERGE = materials.cloth((0.055, 0.05, 0.04), (0.01, 0.009, 0.008), filth=0.6)
SACKING = materials.cloth((0.3, 0.25, 0.17), (0.04, 0.028, 0.018), filth=0.5)
LEATHER = materials.leather((0.024, 0.015, 0.009))
IRON = materials.metal((0.17, 0.17, 0.17), (0.08, 0.048, 0.028), 0.9, 0.09)

SKELETON = skeleton_of(BUILD)
mark_eyes(SKELETON, BUILD)
FIST, FIST_AXES = fist_of(SKELETON, BUILD, "r")
TRACE = add_pendant(SKELETON, "trace", "hips", BUILD.in_trunk((0.17, 0.08, -0.04)), 1.5, 5)
SKELETON.mark("weapon", "hand.r", FIST + FIST_AXES @ (0, GRIP / 2, 0))


def add_spine(body: Sculpture) -> None:
    for index, height in enumerate(np.linspace(0.14, 0.56, 8).tolist()):
        depth = np.interp(height, (0.15, 0.37, 0.48, 0.56), (0.095, 0.12, 0.105, 0.07))
        place = BUILD.in_trunk((0.008 * np.sin(2.0 * index), height, -float(depth)))
        body.paint(ball(place, 0.06).lumpy(0.02, 0.025), RAW, 0.012)
        body.add(union([ball(place, (0.036, 0.028, 0.03)), rod(place, place + (0, 0.012, -0.05), 0.018, 0.009)], 0.012),
                 materials.bone((0.34, 0.29, 0.2), age=0.7), BACK, 0.012)
        if index % 2:
            bolt = union([box((0, 0, -0.018), (0.085, 0.014, 0.012), 0.004),
                          rod((0.062, 0, 0), (0.07, 0.02, -0.13), 0.009),
                          rod((-0.062, 0, 0), (-0.066, 0, -0.09), 0.009)])
            body.add(bolt.at(place, turned(6 * index - 12, 0, 14 * np.sin(index))), IRON, BACK)


def add_head(body: Sculpture) -> None:
    """In a sack, which his breath has drawn into his mouth."""
    head = Head(body, BUILD, SKELETON, SACKING, jaw=1.5)
    head.add_skull()
    sack = union([ball((0, 0.066, 0.01), (0.074, 0.09, 0.1)), ball((0, -0.04, 0.035), (0.06, 0.095, 0.064)),
                  rod((0.02, 0.12, -0.04), (0.075, 0.13, -0.09), 0.04, 0.01)], 0.03)
    head.add(draped(sack, 0.009, 2.8), 0.012, head.between_jaws)
    for hollow in (ball((0.031, 0.04, 0.112), (0.021, 0.017, 0.022)), ball((-0.03, 0.033, 0.112), (0.021, 0.02, 0.022)),
                   ball((0.003, -0.062, 0.106), (0.026, 0.044, 0.04), turned(20, 0, 8))):
        head.cut(hollow, 0.016)
        head.paint(hollow.at((0, -0.014, -0.014)).lumpy(0.016, (0.007, 0.09, 0.03)), RAW, 0.012, 0.95)
        head.paint(hollow.at((0, 0, -0.014)), DARK, 0.01, 0.9)
    for side in SIDES.values():
        head.add(box((0.074 * side, 0.04, 0.07), (0.007, 0.03, 0.045), 0.006, turned(14, -6 * side)), 0.004,
                 material=LEATHER)
    head.add(ring((0, 0, 0), 0.074, 0.006).at((0, 0.072, 0.012), turned(0, 0, 8), (1, 1.6, 1.34)), 0, material=LEATHER)


def sculpt_handle() -> Sculpture:
    handle = Sculpture(0.004, 420, 0.8)
    bar = rod((0, -0.16, 0), (0, GRIP + 0.16, 0), 0.019)
    # What is left of the tub's end, from its rim outward.
    torn = [(-0.04, -0.2), (-0.04, GRIP + 0.2), (0.1, GRIP + 0.19), (0.14, GRIP + 0.08), (0.25, GRIP + 0.1),
            (0.21, 0.34), (0.42, 0.26), (0.34, 0.17), (0.56, 0.02), (0.43, -0.05), (0.47, -0.15)]
    plate = slab(torn, 0.018).lumpy(0.004, 0.07)
    rim = union([box((-0.02, GRIP / 2, 0), (0.028, GRIP / 2 + 0.21, 0.018)),
                 box((0.2, -0.17, 0), (0.26, 0.028, 0.018))])
    rivets = [ball((0.035, along, 0), (0.014, 0.014, 0.02)) for along in np.linspace(-0.1, GRIP + 0.14, 7)]
    brackets = [rod((0, along, 0), (0, along, 0.11), 0.019) for along in (-0.16, GRIP + 0.16)]
    end = union([plate, rim, *rivets]).at((0, 0, 0.11), turned(0, -22))
    handle.add(union([bar, *brackets, end]).at(FIST, FIST_AXES), IRON, "hand.r")
    for along in (0.0, GRIP):
        growth = rod((0, along - 0.07, 0), (0, along + 0.08, 0), 0.03).lumpy(0.01, (0.02, 0.07, 0.02))
        handle.add(growth.at(FIST, FIST_AXES), SKIN, "hand.r", 0.025)
    return handle


def sculpt() -> gltf.Primitive:
    body = Sculpture(0.0048, 3200)
    anatomy, clothing = Anatomy(body, BUILD, SKELETON, SKIN), Clothing(body, BUILD, SKELETON)
    anatomy.add_trunk()
    anatomy.add_neck()
    clothing.add_seat(SERGE, 0.005)
    for letter in SIDES:
        anatomy.add_limb((f"arm.{letter}", f"forearm.{letter}", f"hand.{letter}"), 1.4)
        body.add(ball(SKELETON[f"arm.{letter}"], 0.055), SKIN, f"arm.{letter}", 0.03)
        anatomy.add_hand(letter)
        anatomy.add_leg(letter)
        body.paint(ball(SKELETON[f"hand.{letter}"], 0.28).lumpy(0.1, 0.05), COAL, 0.12, 0.7)
        clothing.add_boot(letter, LEATHER, 0.08, 1.15)
        clothing.add_trouser_leg(letter, SERGE, (0.088, 0.068, 0.06), 0.45 + 0.2 * SIDES[letter], 0.1)
    waistcoat = hemmed(clothing.shirt(0.014), 0.0, 0.1).without(front_opening([(1.0, 0.05), (1.5, 0.06), (1.95, 0.1)]))
    clothing.wear(waistcoat.without(ball(SKELETON["arm.l"], 0.12).mirrored()), SERGE)
    clothing.wear(clothing.belt(0.028, 0.03), LEATHER)
    add_spine(body)
    add_head(body)
    trace = Sculpture(0.004, 400, 0.4)
    add_links(trace, SKELETON, TRACE, 0.12, IRON)
    return bake([body, sculpt_handle(), trace], 512, SKELETON)


def pose_of(stance: Stance) -> Pose:
    """His left hand goes wherever the handle takes it."""
    pose = posed_from_shoulders(SKELETON, stance._replace(left_arm=stance.right_arm))
    axes, wrist = pose.frame_of("hand.r")
    haft, fingers = (axes @ FIST_AXES).T[1:]
    left = gripping("l", wrist + GRIP * haft, -haft, fingers, vec(stance.right_arm.elbow) * (-1, 1, 1))
    pose_arm(pose, "l", left)
    for finger in pose.turns:
        if ".l." in finger:
            pose.turns[finger] = np.diag((-1, 1, 1)) @ pose.turns[finger.replace(".l.", ".r.")] @ np.diag((-1, 1, 1))
    trail(pose, TRACE, (0.03 - 2 * stance.hips[0], -1, -0.1), 0.05)
    return pose


def holding(at: Vector, fingers: Vector = (0, -0.2, 1), cant: float = 0.08) -> Arm:
    return gripping("r", at, (1, cant, 0), fingers, (-0.5, 0.2, -0.6))


PUSHING = Stance((0, 1.02, -0.75), pelvis=(44, 0, 3), back=(48, 4, -6), neck=(48, 0, 0), head=(104, 0, 10), gape=16,
                 left_arm=Arm((0, -1, 0)), right_arm=holding((-0.03, -0.3, 0.74)),
                 left_leg=Leg((0.16, 0.065, -0.72), (0.1, 0, 1), (0, 6, 0)),
                 right_leg=Leg((-0.16, 0.1, -0.92), (-0.1, 0, 1), (22, -10, 0)))
LOOKING = PUSHING._replace(back=(40, 4, -8), neck=(10, 0, 0), head=(-4, 0, -26), gape=26,
                           right_arm=holding((-0.03, -0.38, 0.7), cant=-0.14))
REARING = PUSHING._replace(hips=(0, 1.05, -0.5), pelvis=(12, -12, 0), back=(24, -12, 16), neck=(50, 0, 0),
                           head=(20, 0, -20), gape=46, right_arm=holding((-0.24, 0.5, 0.42), (0, 0, 1), 0.5),
                           left_leg=Leg((0.17, 0.065, -0.34)), right_leg=Leg((-0.16, 0.065, -0.76)))
RAMMING = LOOKING._replace(hips=(0, 1.04, -0.6), pelvis=(42, 0, 0), back=(34, -10, 18), neck=(4, 0, 0),
                           head=(-14, 0, 20), gape=50, right_arm=holding((-0.06, -0.1, 0.6), (0, 0.1, 1), -0.3),
                           left_leg=Leg((0.16, 0.065, -0.2)))
BALKING = PUSHING._replace(hips=(0, 0.92, -0.85), pelvis=(36, 0, 0), back=(46, -16, 12), head=(70, -50, 0),
                           right_arm=holding((-0.04, -0.5, 0.42), (0, 0, 1), 0.25))
SLACK = PUSHING._replace(hips=(0, 0.96, -0.7), pelvis=(52, 0, 0), back=(62, 0, -8), head=(140, 0, 14), gape=8,
                         right_arm=holding((-0.04, -0.3, 0.5), (0, 0, 1)))
DEAD = prone(SKELETON, 0.15)._replace(hips=(0, 0.15, -0.15), right_arm=holding((-0.04, -0.08, 0.6), (0, 1, 0.3), 0.0))


def animate() -> list[Clip]:
    clips = Animator(pose_of)

    def straining(stance: Stance, time: float) -> Stance:
        return breathing(stance, time, 2)._replace(hips=vec(stance.hips) + (0, 0, 0.04 * wave(time)))
    fallen = kneeling(PUSHING, SKELETON, 0.8)._replace(right_arm=holding((-0.08, -0.2, 0.6)))
    return [clips.loop("idle", lambda time: straining(PUSHING, time), 3.5, 11),
            clips.loop("alert", lambda time: straining(LOOKING, time), 2.2, 11),
            clips.loop("sleep", lambda time: SLACK._replace(breath=wave(time)), 5.0, 5),
            clips.loop("wander", lambda time: walking(PUSHING, time, STEP_LENGTH, 0.07, 0.0, 0.3), keys=13),
            clips.loop("walk", lambda time: walking(LOOKING, time, STEP_LENGTH, 0.08, 0.0, 0.3), keys=13),
            clips.held("wind_up", REARING), clips.held("strike", RAMMING), clips.held("flinch", BALKING),
            clips.sequence("die", [(0, BALKING), (0.45, fallen), (1, DEAD)], keys=9)]


RECIPES = [rigged("creatures/walker", SKELETON, sculpt, animate,
                  {"step_length": SIZE * STEP_LENGTH, "entrance": "none"}, SIZE)]
