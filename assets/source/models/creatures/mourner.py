"""The mourner: a woman too long for her shroud, who hangs in the air as if by the neck. Her fingers are as long as her
forearms. The cloth that she was buried in is still over her face, and she has wept it black.

First, a tall wet shroud, bowed and shaking.
Second, that its feet are off the floor, and that it does not move them.
Last, when the veil parts and the hands come for your throat, the jaw that works under the cloth.
"""
from .. import gltf, materials
from ..animation import Clip, rigged, through, twitch, wave
from ..baking import bake
from ..human.anatomy import Anatomy
from ..human.build import SIDES, Build, skeleton_of
from ..human.clothing import Clothing, draped, front_opening, hemmed, loft
from ..human.head import Head, mark_eyes
from ..human.stance import Animator, Arm, Leg, Stance, posed
from ..sculpture import Sculpture
from ..shapes import ball, rod, tube
from ..skeleton import Pose
from ..vectors import Array, Vector, ramp, turned, vec

BUILD = Build(thigh=0.55, shin=0.55, trunk=1.12, breadth=0.86, neck=0.2, upper_arm=0.42, forearm=0.4, hand=1.1,
              fingers=2.0, head=1.2, flesh=0.0)
SKIN = materials.skin((0.4, 0.4, 0.385), (0.05, 0.05, 0.062), veins=0.9, filth=0.5, wetness=0.7)
TEARS = materials.skin((0.012, 0.011, 0.012), (0.01, 0.006, 0.008), filth=0.3, wetness=1.0)
FACE_CLOTH = materials.cloth((0.36, 0.35, 0.31), (0.05, 0.042, 0.032), 0.5, 0.7)
SHROUD = materials.cloth((0.11, 0.11, 0.1), (0.014, 0.012, 0.01), 0.65, 0.4)
VEIL = materials.cloth((0.03, 0.03, 0.031), (0.006, 0.006, 0.006), 0.5, 0.25)

SKELETON = skeleton_of(BUILD)
mark_eyes(SKELETON, BUILD)
SKELETON.add("veil", "head", SKELETON["head"] + (0, 0.1, 0.01))
for hand in SIDES:
    SKELETON.add(f"veil.{hand}", "veil", SKELETON["veil"])
    SKELETON.add(f"sleeve.{hand}", f"forearm.{hand}", SKELETON[f"forearm.{hand}"])
    SKELETON.mark(f"weapon.{hand}", f"hand.{hand}", SKELETON[f"middle.{hand}.1"])


def sculpt_skin() -> Sculpture:
    body = Sculpture(0.0036, 2100, 1.15)
    anatomy = Anatomy(body, BUILD, SKELETON, SKIN)
    anatomy.add_neck()
    for letter in SIDES:
        elbow, wrist, knee, ankle = (SKELETON[f"{bone}.{letter}"] for bone in ("forearm", "hand", "shin", "foot"))
        body.add(rod(elbow, wrist, 0.027, 0.016), SKIN, f"forearm.{letter}")
        body.add(rod(knee, ankle, 0.04, 0.02), SKIN, f"shin.{letter}")
        anatomy.add_hand(letter)
        anatomy.add_foot(letter)
        for joint, radius in ((f"middle.{letter}.1", 0.075), (f"foot.{letter}", 0.1)):
            body.paint(ball(SKELETON[joint] - (0, 0.08, -0.04), radius).lumpy(0.03, 0.03), TEARS, 0.08, 0.8)
    sculpt_face(body)
    return body


def sculpt_face(body: Sculpture) -> None:
    head = Head(body, BUILD, SKELETON, FACE_CLOTH, jaw=1.25)
    head.add_skull()
    head.add(rod((0, 0.048, 0.092), (0.001, 0.012, 0.11), 0.005, 0.007), 0.018)
    head.cut(ball((0.031, 0.038, 0.108), (0.018, 0.014, 0.022)).mirrored(), 0.014)
    # The cloth is drawn into folds from the nose and the cheekbones to the throat.
    for x, slant, height in ((0.0, 0.018, 0.01), (0.003, -0.02, 0.008), (0.036, 0.0, 0.016), (-0.04, 0.01, 0.018),
                             (0.055, -0.004, 0.02), (-0.055, 0.004, 0.02)):
        ahead = 0.106 - 0.72 * abs(x)
        fold = tube([(x, height, ahead), (0.85 * x + slant, -0.05, ahead - 0.016),
                     (0.6 * x + 1.2 * slant, -0.115, ahead - 0.04), (0.4 * x, -0.17, 0.0)],
                    (0.003, 0.005, 0.007, 0.009))
        head.add(fold, 0.012, head.between_jaws)
    for side, width, end in ((1, 0.017, -0.16), (-1, 0.013, -0.09)):
        tears = rod((0.031 * side, 0.032, 0.085), (0.026 * side, end, 0.06), width, 0.012)
        head.paint(tears.lumpy(0.014, (0.004, 0.09, 0.03), side), TEARS, 0.005, 0.95)
    head.paint(ball((0, 0.135, 0.04), (0.11, 0.05, 0.14)).lumpy(0.02, 0.03), TEARS, 0.025)


def veil_binding(points: Array) -> dict[str, Array]:
    offset = points - SKELETON["head"]
    hanging = ramp(0.22, 0.06, offset[:, 1])
    drawn = hanging * ramp(-0.1, 0.1, offset[:, 2])
    resting = (hanging - drawn) * ramp(0.0, -0.25, offset[:, 1])
    return {"veil.l": drawn * (offset[:, 0] > 0), "veil.r": drawn * (offset[:, 0] <= 0), "chest": resting,
            "veil": hanging - drawn - resting, "head": 1 - hanging}


def sculpt_veil() -> Sculpture:
    veil = Sculpture(0.004, 750, 0.65)
    cloth = draped(loft([(-0.7, 0.2, 0.22, 0.0), (-0.3, 0.175, 0.19, 0.0), (-0.05, 0.122, 0.165, 0.015),
                         (0.12, 0.112, 0.148, 0.012), (0.2, 0.075, 0.1, 0.008), (0.228, 0.012, 0.015, 0.005)]), 0.017,
                   3.4, 3)
    slit = front_opening([(-0.8, 0.022), (-0.2, 0.012), (0.1, 0.011), (0.2, 0.009)])
    veil.add(hemmed(cloth, 0.19, 0.36, 2, 0.014).without(slit).at(SKELETON["head"]), VEIL, veil_binding)
    return veil


def sculpt_shroud() -> Sculpture:
    shroud = Sculpture(0.006, 1100, 0.55)
    clothing = Clothing(shroud, BUILD, SKELETON)
    clothing.wear(clothing.gown(0.06, 0.17, 0.022, rags=0.44, seed=6), SHROUD)
    for seed, letter in enumerate(SIDES):
        clothing.add_sleeve(letter, SHROUD, (0.042, 0.046, 0.05), 0.45, 0.06)
        drop = 0.95 - 0.25 * seed
        rag = draped(loft([(-drop, 0.1, 0.02, 0), (-0.3, 0.085, 0.026, 0), (0.02, 0.04, 0.036, 0)]), 0.014, 2, seed)
        shroud.add(hemmed(rag, -2, 0.5, seed).at(SKELETON[f"sleeve.{letter}"]), SHROUD, f"sleeve.{letter}", 0.01)
    return shroud


def sculpt() -> gltf.Primitive:
    return bake([sculpt_skin(), sculpt_veil(), sculpt_shroud()], 448, SKELETON)


def pose_of(stance: Stance) -> Pose:
    """Its hands are given from its head, and its feet from its hips. The veil parts as its jaw drops."""
    head, hips = posed(SKELETON, stance)["head"], vec(stance.hips)
    pose = posed(SKELETON, stance._replace(left_arm=stance.left_arm.moved(head), right_arm=stance.right_arm.moved(head),
                                           left_leg=stance.left_leg.moved(hips),
                                           right_leg=stance.right_leg.moved(hips)))
    pose.orient("veil", turned(*(vec(stance.head) * (0.35, 1, 0.3) + (0.4 * stance.pelvis[0], 0, 0))))
    parted = float(ramp(4, 30, stance.gape))
    for letter, side in SIDES.items():
        pose.turn(f"veil.{letter}", turned(0, side * (40 + 8 * side) * parted) @ turned(-5 * parted))
        pose.orient(f"sleeve.{letter}", turned(0.5 * stance.pelvis[0], 0, 3 * side * stance.breath))
        pose.scale(f"sleeve.{letter}", (1, min(1, pose[f"sleeve.{letter}"][1]), 1))
    return pose


def hung(hips: Vector, trail: float, left: Arm, right: Arm) -> Stance:
    """With its feet so far behind it."""
    return Stance(hips, left, right, Leg((0.05, trail ** 2 / 2 - 1.09, -trail), (0, 0, 1), (66 + 40 * trail, -14, 0)),
                  Leg((-0.06, trail ** 2 / 2 - 1.06, -trail - 0.07), (0.2, 0, 1), (78 + 40 * trail, 20, 0)),
                  pelvis=(55 * trail, 0, 0))


WEEPING = hung((0, 1.44, -0.05), 0.03, Arm((0.16, -0.92, -0.04), (0.3, 0, -1), (0, -1, 0.1), (0.5, 0, 1), 0.14),
               Arm((-0.2, -0.96, -0.08), (-0.3, 0, -1), (0, -1, 0.1), (-0.5, 0, 1), 0.24))._replace(
    back=(26, 4, -5), neck=(26, 0, 0), head=(40, 4, -9), gape=2)
STARING = hung((0, 1.46, -0.05), 0.08, Arm((0.26, -1.0, -0.06), (0.4, 0, -1), (0.1, -1, 0.1), (0.6, 0, 1), 0.16),
               Arm((-0.3, -1.04, -0.06), (-0.4, 0, -1), (0, -1, 0.1), (-0.5, 0, 1), 0.3))._replace(
    back=(10, -6, 4), neck=(14, 0, -30), head=(14, 0, -42), gape=9)
UNVEILED = hung((0.08, 1.56, 0.1), 0.2, Arm((0.34, -0.74, 0.1), (0.5, 0, -1), (-0.1, -1, 0.6), (0.5, 0.4, 1), 0.34),
                Arm((-0.06, -0.78, 0.34), (-0.4, -0.4, -1), (0.1, -0.7, 1), (-0.3, 1, 0.6), 0.4))._replace(
    back=(44, 12, 12), neck=(26, 0, 22), head=(4, 0, 50), gape=28)
SCREAMING = hung((-0.14, 1.1, 0.25), 0.75, Arm((0.24, -0.34, 0.2), (1, -1, -0.4), (-0.4, 0.5, 1), (1, 0.5, 0), 0.36),
                 Arm((-0.17, -0.2, 0.32), (-1, -1, -0.2), (0.4, 0.45, 1), (-0.8, 1, -0.2), 0.34))._replace(
    back=(14, 16, -14), neck=(0, 0, -10), head=(-6, 0, -34), gape=34)
BLOWN_BACK = hung((0, 1.4, -0.5), -0.3, WEEPING.left_arm.moved((0.06, 0.14, 0.2)),
                  WEEPING.right_arm.moved((0, 0.2, 0.3)))._replace(
    back=(52, 20, 0), neck=(14, 0, 0), head=(36, 30, 10), gape=2)
FALLEN = Stance((0, 0.1, -0.15), Arm((0.4, -0.06, 0.1), (1, 0, -0.5), (0, 0, 1), (0, 1, 0), 0.3),
                Arm((-0.35, -0.06, -0.7), (-1, 0, 0), (0, 0, -1), (0, -1, 0), 0.4),
                Leg((0.3, -0.03, -0.85), (1, 0, 0), (160, 20, 0)), Leg((0.1, -0.03, -0.95), (1, 0, 0), (160, 0, 0)),
                pelvis=(90, 0, 0), back=(0, 0, 14), head=(90, -14, 0))


def adrift(stance: Stance, time: float, sobs: int) -> Stance:
    """It turns a little, as a weight does on a rope."""
    return stance._replace(hips=vec(stance.hips) + (0.03 * wave(time), 0.025 * wave(time, 0.1), 0),
                           pelvis=vec(stance.pelvis) + (0, 7 * wave(time, 0.3), 0),
                           head=vec(stance.head) + (0, 0, 7 * twitch(time, 2, 4)),
                           breath=1.6 * wave(sobs * time, 0.25) * float(ramp(-0.3, 0.5, wave(time))))


def gliding(time: float) -> Stance:
    trailing = hung((0, 1.42, 0.05), 0.3 + 0.04 * wave(time), STARING.left_arm.moved((0, 0, -0.16)), STARING.right_arm)
    return trailing._replace(back=(2, 0, 4), neck=STARING.neck, head=STARING.head, gape=STARING.gape, breath=wave(time))


def dying(time: float) -> Pose:
    """The body goes, and leaves the shroud."""
    pose = pose_of(through([(0, BLOWN_BACK), (1, FALLEN)], time))
    left = 1 - float(ramp(0.1, 0.8, time))
    pose.scale("hips", (1, 1, 0.3 + 0.7 * left))
    for letter in SIDES:
        for bone in ("hand", "foot"):
            pose.scale(f"{bone}.{letter}", max(left, 0.02))
    return pose


def animate() -> list[Clip]:
    clips = Animator(pose_of)
    return [clips.loop("idle", lambda time: adrift(WEEPING, time, 12), 4.4, 25),
            clips.loop("alert", lambda time: adrift(STARING, time, 0), 4.0, 17), clips.loop("walk", gliding, keys=9),
            clips.loop("wind_up", lambda time: UNVEILED._replace(head=(4, 0, 50 + 2.5 * wave(time, 0.25))), 0.12, 3),
            clips.held("strike", SCREAMING), clips.held("flinch", BLOWN_BACK), Clip("die", dying, 1.0, 7)]


RECIPES = [rigged("creatures/mourner", SKELETON, sculpt, animate,
                  {"step_length": 1.4, "bleeds": 0, "eyeshine": [0.14, 0.21, 0.3]})]
