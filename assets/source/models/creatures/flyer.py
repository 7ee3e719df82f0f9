"""A flyer: a boiler suit that hangs by its collar from a hook, on a chain that goes up to nothing. The man has slipped
down inside it: one leg is empty, his arms have stretched, and his face is where his stomach should be.

First, someone's overalls, hung up, and turning a little.
Second, a bare foot under them, and fingers; and that it is coming, faster than a man walks.
Last, the face between the buttons, behind its hair.
"""
import numpy as np

from .. import gltf, materials
from ..animation import Clip, rigged, wave
from ..baking import bake
from ..human.anatomy import Anatomy
from ..human.build import SIDES, Build, skeleton_of
from ..human.clothing import Clothing, creased, draped, hemmed, loft
from ..human.gear import add_links, add_pendant, strands, trail
from ..human.head import DARK, Head, mark_eyes
from ..human.stance import Animator, Arm, Leg, Stance
from ..human.upright import hanging, posed_from_shoulders, prone
from ..sculpture import Sculpture
from ..shapes import ball, box, rod, slab, tube
from ..skeleton import Pose
from ..vectors import Vector, lerp, turned, vec

BUILD = Build(thigh=0.44, shin=0.44, trunk=1.15, breadth=1.0, upper_arm=0.46, forearm=0.5, hand=1.2, fingers=1.6,
              head=1.3, flesh=0.7)
STEP_LENGTH = 1.6
SKIN = materials.skin((0.4, 0.38, 0.32), (0.08, 0.055, 0.07), filth=0.58, wetness=0.6)
LIVID = materials.skin((0.11, 0.085, 0.085), (0.02, 0.012, 0.02), filth=0.6)
SUIT = materials.cloth((0.085, 0.098, 0.1), (0.014, 0.013, 0.011), filth=0.62, wetness=0.3)
SOAKED = materials.cloth((0.022, 0.008, 0.006), (0.008, 0.004, 0.003), wetness=1.0)
IRON = materials.metal((0.16, 0.16, 0.16), (0.07, 0.03, 0.014), 0.55)

SKELETON = skeleton_of(BUILD)
COLLAR = BUILD.in_trunk((0, 0.72, -0.05))
FACE = BUILD.in_trunk((0, 0.25, -0.01))
SLIP = FACE - SKELETON["head"]
SKELETON.places |= {bone: SKELETON[bone] + SLIP for bone in ("neck", "head", "jaw")}
mark_eyes(SKELETON, BUILD)
CHAIN = add_pendant(SKELETON, "chain", "chest", COLLAR + (0, 0.16, 0), -1.0, 2)
SKELETON.mark("weapon.l", "hand.l", SKELETON["middle.l.1"])
SKELETON.mark("weapon.r", "hand.r", SKELETON["middle.r.1"])
SKELETON.mark("leak", "foot.l", SKELETON["foot.l"] + (0, -0.05, 0.19))
HUNG_AT = vec((0, 2.1, 0))  # its collar


def sculpt_suit() -> Sculpture:
    body = Sculpture(0.0048, 3000)
    anatomy, clothing = Anatomy(body, BUILD, SKELETON, SKIN), Clothing(body, BUILD, SKELETON)
    rows = [(BUILD.in_trunk((0, height, 0))[1], *rest) for height, *rest in (
        (-0.08, 0.12, 0.07, -0.01), (0.08, 0.185, 0.125, 0.01), (0.26, 0.19, 0.135, 0.015), (0.46, 0.175, 0.09, -0.015),
        (0.58, 0.105, 0.055, -0.035), (0.72, 0.025, 0.022, -0.05))]
    clothing.wear(draped(loft(rows), 0.013, 3.2, 6), SUIT)
    clothing.add_sleeve("l", SUIT, (0.066, 0.056, 0.06), 0.85, 0.09)
    clothing.add_sleeve("r", SUIT, (0.066, 0.056, 0.056), 0.6, 0.12)
    clothing.add_trouser_leg("l", SUIT, (0.085, 0.06, 0.058), 0.75, 0.08)
    clothing.add_trouser_leg("r", SUIT, (0.08, 0.045, 0.035), 0.15, 0.0)
    knee = SKELETON["shin.r"]
    empty = loft([(-0.46, 0.062, 0.02, 0), (-0.2, 0.058, 0.018, 0), (0.08, 0.05, 0.04, 0)])
    body.add(hemmed(empty.displaced(lambda points: 0.008 * creased(points, (0.05, 0.2, 0.05), 1), 0.009), -1, 0.16)
             .at(knee, turned(6, 25)), SUIT, "shin.r", 0.02)
    for letter in SIDES:
        wrist = SKELETON[f"hand.{letter}"]
        body.add(rod(lerp(wrist, SKELETON[f"forearm.{letter}"], 0.8), wrist, 0.027, 0.017), SKIN, f"forearm.{letter}")
        anatomy.add_hand(letter, materials.bone((0.04, 0.03, 0.025)))
        body.paint(ball(SKELETON[f"middle.{letter}.1"], 0.13), LIVID, 0.08, 0.85)
    ankle = SKELETON["foot.l"]
    body.add(rod(ankle, lerp(ankle, SKELETON["shin.l"], 0.55), 0.02, 0.032), SKIN, "shin.l")
    anatomy.add_foot("l")
    body.paint(ball(ankle + (0, -0.05, 0.15), 0.14), LIVID, 0.08, 0.85)
    body.paint(ball(SKELETON["shin.l"], (0.1, 0.4, 0.1)).lumpy(0.07, (0.025, 0.3, 0.05)), SOAKED, 0.02, 0.9)
    body.paint(ball(COLLAR, (0.1, 0.2, 0.1)).lumpy(0.07, (0.025, 0.3, 0.05)), SOAKED, 0.03, 0.9)
    burst = [(-0.135, 0.21), (-0.06, 0.17), (-0.02, 0.25), (0.03, 0.17), (0.105, 0.19), (0.085, 0.08), (0.11, -0.02),
             (0.1, -0.12), (0.03, -0.11), (-0.01, -0.17), (-0.04, -0.05), (-0.11, 0.0), (-0.095, 0.11)]
    body.cut(slab(burst, 0.24).lumpy(0.008, 0.04).at(FACE + (0, 0, 0.15)), 0.006, DARK)
    placket = FACE + np.array([(0.0, 0.44, 0.02), (-0.01, 0.3, 0.095), (-0.06, 0.17, 0.14), (-0.085, 0.04, 0.158),
                               (-0.05, -0.1, 0.16), (-0.01, -0.24, 0.142)])
    clothing.wear(tube(placket, 0.012), SUIT, 0.01)
    for button in placket[1:]:
        clothing.wear(ball(button + (0, 0, 0.013), (0.014, 0.014, 0.006)), materials.bone((0.2, 0.17, 0.12)))
    clothing.wear(loft(rows).grown(0.016).within(box(SKELETON["hips"] + (0, 0.02, 0), (1, 0.022, 1), 0,
                                                     turned(8, 0, 7))),
                  materials.leather((0.03, 0.02, 0.012)))
    return body


def sculpt_face() -> list[Sculpture]:
    face = Sculpture(0.003, 700, 1.1)
    head = Head(face, BUILD, SKELETON, SKIN, jaw=1.5)
    head.add_skull()
    head.open_sockets(1.1)
    head.add_nose()
    head.paint(ball((0, 0.03, 0.09), (0.055, 0.026, 0.04)).lumpy(0.015, (0.008, 0.05, 0.01)), LIVID, 0.01, 0.7)
    head.open_mouth(0.022)
    head.tear_mouth(8)
    head.paint(ball((0, 0.04, -0.05), (0.12, 0.18, 0.105)), DARK, 0.025)
    head.paint(ball((0, 0.16, 0.04), (0.1, 0.07, 0.1)).lumpy(0.02, (0.004, 0.1, 0.03)), DARK, 0.03)
    roots = [(across, 0.125 - 9 * across ** 2, 0.1 - 6 * across ** 2)
             for across in (-0.06, -0.05, -0.04, -0.028, -0.02, -0.008, 0.05, 0.06)]
    locks = Sculpture(0.0022, 240, 0.7)
    locks.add(head.placed(strands(roots, 0.2, 0.0075, 9).at((-0.02, 0, 0.004), turned(0, 0, -14))),
              materials.hair((0.012, 0.01, 0.008), 0.4), "head")
    return [face, locks, head.teeth(8, 0.011, 0.3, triangles=260)]


def sculpt() -> gltf.Primitive:
    tackle = Sculpture(0.004, 460, 0.7)
    hook = tube([(0.1, 0.06, 0.03), (0.075, -0.04, 0.02), (0, -0.07, 0), (-0.06, -0.01, 0), (-0.02, 0.09, 0),
                 (0, 0.17, 0)],
                (0.004, 0.015, 0.022, 0.022, 0.016, 0.02))
    tackle.add(hook.at(COLLAR), IRON, "chest")
    add_links(tackle, SKELETON, CHAIN, 0.1, IRON)
    return bake([sculpt_suit(), *sculpt_face(), tackle], 512, SKELETON)


def pose_of(stance: Stance) -> Pose:
    pose = posed_from_shoulders(SKELETON, stance)
    pose.offsets["head"] = pose.offsets["head"] + (0, 0, 0.0012 * max(stance.gape - 18, 0))
    trail(pose, CHAIN, pose[CHAIN[0]] * (1, 0, 1) - (0, pose[CHAIN[0]][1] - 0.15, 0), clearance=-1)
    return pose


def swung(pitch: float, yaw: float, roll: float, ahead: float = 0.0, gape: float = 6.0, tilt: float = 14.0) -> Stance:
    """About its collar. Its limbs hang."""
    turn = turned(pitch, yaw, roll)

    def placed(point: Vector) -> Vector:
        return vec(HUNG_AT + (0, 0, ahead) + turn @ (vec(point) - COLLAR))
    return Stance(placed(SKELETON["hips"]), pelvis=(pitch, yaw, roll), head=(pitch + 8, yaw, roll + tilt), gape=gape,
                  left_arm=hanging("l", (0.05, -0.95, -0.01 * pitch), 0.15),
                  right_arm=hanging("r", (-0.06, -0.93, 0.06 - 0.012 * pitch), 0.3),
                  left_leg=Leg(placed((0.05, 0.06, 0.02)), turn[:, 2], (pitch + 62, yaw - 14, 0)),
                  right_leg=Leg(placed((-0.1, 0.06, -0.04)), turn[:, 2]))


WIDE = swung(22, -8, 12, -0.15, 36, 26)._replace(
    left_arm=Arm((0.56, -0.06, 0.36), (0.5, 1, -0.3), (-0.1, -1, 0.6), (0.7, 1, 0), 0.35),
    right_arm=Arm((-0.56, -0.4, 0.34), (-0.8, 1, -0.3), (0.3, -1, 0.6), (-0.7, 1, 0), 0.4))
CLOSING = swung(-8, 6, -6, 0.3, 50, 28)._replace(
    left_arm=Arm((0.16, -0.2, 0.42), (1, -0.3, 0), (-0.7, -0.1, 1), (1, 0.3, 0.5), 0.4),
    right_arm=Arm((-0.1, -0.46, 0.44), (-1, -0.8, 0), (0.7, 0.1, 1), (-1, 0.2, 0.5), 0.4))


def animate() -> list[Clip]:
    clips = Animator(pose_of)
    away = swung(20, 50, -8, -0.25, 0)
    heap = prone(SKELETON, 0.13)._replace(head=(84, 0, 20))
    folding = heap._replace(hips=(0, 0.4, -0.3), pelvis=(30, 0, 10), back=(50, 0, 0))
    return [clips.loop("idle", lambda time: swung(1.5 * wave(2 * time), 28 * wave(time), 2 * wave(2 * time, 0.2)), 7.0,
                       17),
            clips.loop("alert", lambda time: swung(2 * wave(time), 4 * wave(time, 0.3), 3 * wave(time, 0.2), 0, 18, 24),
                       2.4, 9),
            clips.loop("sleep", lambda time: swung(0, 70 + 8 * wave(time), 0, 0, 0), 9.0, 7),
            clips.loop("walk",
                       lambda time: swung(13 + 4 * wave(time), 7 * wave(time, 0.1), 4 * wave(time, 0.3), 0.1, 18, 24),
                       keys=9),
            clips.held("wind_up", WIDE), clips.held("strike", CLOSING), clips.held("flinch", away),
            clips.sequence("die", [(0, away), (0.5, folding), (1, heap)], keys=9)]


RECIPES = [rigged("creatures/flyer", SKELETON, sculpt, animate, {"step_length": STEP_LENGTH, "entrance": "none"})]
