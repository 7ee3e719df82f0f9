"""A hand, its wrist and its sleeve, closed in some grasp."""
from dataclasses import dataclass, replace

import numpy as np

from ..materials import Finish, Material, Texels, shaded, stained
from ..noise import fractal, lines, noise
from ..sculpture import Binding, Sculpture
from ..shapes import Shape, ball, box, lathe, rod, tube, union
from ..skeleton import Pose, Skeleton
from ..vectors import Array, Vector, about, facing, length, lerp, ramp, turned, unit, vec
from .digits import Digit, Grasp, digits_of
from .skin import CLAY, GRIME, skin_of

CUFF = 0.02  # up the forearm from the wrist
MOST_WRIST_BEND = 42.0


def in_frame(material: Material, origin: Vector, axes: Array) -> Material:
    """For a material whose pattern is laid out about another origin."""
    return lambda at: material(replace(at, position=((at.position - origin) @ axes).astype(np.float32),
                                       normal=at.normal @ axes))


def wool(at: Texels) -> Finish:
    """Ribbed along y."""
    points = at.position
    ribs = np.sin(38 * np.arctan2(points[:, 0], points[:, 2]) + 1.2 * noise(points, 0.014, 60))
    stitches, fluff = np.sin(points[:, 1] * 3300 + 2.5 * ribs), noise(points, 0.0012, 61)
    tone = shaded((0.085, 0.09, 0.085), 0.4 * ribs + 0.15 * stitches + 0.35 * fluff)
    return Finish(stained(tone, CLAY, 0.8 * ramp(-0.1, 0.7, fractal(points, 0.02, 62, 4))), 1.0,
                  0.0005 * ribs + 0.0001 * (stitches + fluff))


def canvas(at: Texels) -> Finish:
    """An oversuit that was once orange, with a stitched hem."""
    points = at.position
    weave = noise(points, 0.0016, 63)
    creases = lines(points, (0.05, 0.016, 0.05), 0.3, 64)
    seam = ramp(0.0012, 0.0003, np.abs(points[:, 1] - CUFF - 0.033))
    mud = ramp(-0.45, 0.5, fractal(points, 0.035, 65, 5) + at.cavity - 0.3 * creases)
    dyed = shaded((0.2, 0.08, 0.028), 0.22 * weave + 0.25 * creases)
    tone = stained(dyed, shaded(CLAY, 0.4 * weave - 0.35), 0.9 * mud)
    return Finish(stained(tone, GRIME, 0.7 * seam), 0.7 + 0.25 * mud, 0.00012 * weave + 0.0007 * (creases - seam))


def gauze(at: Texels) -> Finish:
    """Wound about z."""
    points = at.position
    turns = (points[:, 2] + 0.22 * points[:, 0] + 0.002 * noise(points, 0.02, 66)) / 0.011 % 1
    weave = noise(points, (0.0008, 0.0008, 0.006), 67) + noise(points, (0.006, 0.006, 0.0008), 68)
    edge = ramp(0.22, 0.0, turns)
    tone = stained(shaded((0.46, 0.41, 0.31), 0.2 * weave), CLAY,
                   0.8 * ramp(-0.5, 0.7, fractal(points, 0.016, 69, 4)) + 0.55 * edge)
    return Finish(tone, 0.95, 0.00012 * weave + 0.0008 * turns)


def folds(points: Array) -> Array:
    """Of a sleeve that has been pushed up."""
    ridges = 0.45 - np.abs(noise(points @ turned(14, 0, 20), (0.06, 0.019, 0.06), 70))
    return np.asarray(0.009 * ridges * ramp(CUFF + 0.022, CUFF + 0.05, points[:, 1]))


def flesh_of(digit: Digit) -> Shape:
    """Flat over the bone, knobbed at the joints, and padded between them."""
    parts = []
    for bone, axes in enumerate(digit.axes):
        span = float(length(digit.points[bone + 1] - digit.points[bone]))
        near, far = digit.radii[bone:bone + 2]
        girth = (near + far) / 2
        pieces = [rod((0, 0, 0), (0, 0, span), 0.93 * near, 0.93 * far).at(scale=(1.04, 0.9, 1)),
                  ball((0, -0.26 * girth, (0.66 if bone == 2 else 0.54) * span),
                       (0.98 * girth, 0.8 * girth, 0.42 * span + 0.3 * girth))]
        if bone > 0:
            pieces.append(ball((0, 0.14 * near, -0.1 * near), (1.02 * near, 0.88 * near, 0.85 * near)))
        parts.append(union(pieces, 0.002).at(digit.points[bone], axes))
    return union(parts, 0.001)


@dataclass(frozen=True)
class Arm:
    """The model's origin and axes are those of what the hand holds."""
    grasp: Grasp
    held: Array  # the middle of that, in the hand's own frame
    axes: Array  # from that frame to the model's: a mirror image for the right hand
    toward_elbow: Array  # in the hand's frame
    jointed: tuple[str, ...]  # the digits that move

    def point(self, own: Vector) -> Array:
        return np.asarray((vec(own) - self.held) @ self.axes.T)

    def placed(self, shape: Shape) -> Shape:
        return shape.at(self.point((0, 0, 0)), self.axes)

    def forearm_axes(self) -> Array:
        """In the hand's frame: y is up the arm, and x across it."""
        return np.asarray(facing(self.toward_elbow) @ turned(90))

    def skeleton(self) -> Skeleton:
        skeleton = Skeleton()
        skeleton.add("forearm", "root", self.point((0, 0, 0)))
        for digit in digits_of(self.grasp):
            if digit.name in self.jointed:
                skeleton.add_chain(digit.name, "root", self.point(digit.points[:3]))
        return skeleton

    def binding_of(self, digit: Digit) -> Binding:
        def weights(points: Array) -> dict[str, Array]:
            own = points @ self.axes + self.held
            past = [ramp(-0.7 * radius, 0.7 * radius, (own - joint) @ unit(before[:, 2] + after[:, 2]))
                    for joint, radius, before, after in zip(digit.points, digit.radii, digit.axes[:1] + digit.axes,
                                                            digit.axes)]
            shares = -np.diff(np.cumprod([np.ones(len(own)), *past, np.zeros(len(own))], axis=0), axis=0)
            return dict(zip(["root", *(f"{digit.name}.{bone}" for bone in range(3))], shares))
        return weights if digit.name in self.jointed else "root"

    def wrist_weights(self, points: Array) -> dict[str, Array]:
        up_arm = ramp(-0.018, CUFF, (points @ self.axes + self.held) @ unit(self.toward_elbow))
        return {"root": 1 - up_arm, "forearm": up_arm}

    def palm(self) -> Shape:
        fingers = digits_of(self.grasp)[1:]
        bones = [rod(finger.points[0] * (0.42, 0, 0.15), finger.points[0], 0.0135, 0.0105) for finger in fingers]
        pads = tube([finger.points[0] + (0, -0.0075, 0.006) for finger in fingers], 0.0078, 2)
        hollow = ball((0.001, -0.006, 0.06), (0.032, 0.009, 0.032))
        heel = ball((0.023, -0.0105, 0.036), (0.0155, 0.0135, 0.033), turned(0, 10))
        return union([union(bones, 0.007), hollow, pads, heel], 0.007)

    def hand(self, triangles: int, is_bandaged: bool = False) -> Sculpture:
        body = Sculpture(0.0011, triangles)
        thumb, *fingers = digits = digits_of(self.grasp)
        skin = in_frame(skin_of(digits), self.point((0, 0, 0)), self.axes)

        def add(shape: Shape, binding: Binding, blend: float) -> None:
            body.add(self.placed(shape), skin, binding, blend)

        wrist = union([rod((0, 0.004, 0), (0, CUFF, 0), 0.0182, 0.0185).at(scale=(1.4, 1, 1)),
                       ball((-0.018, 0.006, -0.009), 0.008),
                       *(rod((x, -0.002, 0.0165), (x, CUFF, 0.017), 0.0028) for x in (0.0, 0.009))], 0.003)
        add(self.palm(), "root", 0.0)
        add(wrist.at(turn=self.forearm_axes()), self.wrist_weights, 0.008)
        base, knuckle = thumb.points[:2]
        mound = ball(lerp(base, knuckle, 0.42) + (0.009, -0.005, 0.002), (0.0175, 0.0185, 0.031), thumb.axes[0])
        web = union([rod(lerp(base, knuckle, 0.85), (-0.024, -0.006, 0.072), 0.0085),
                     rod(lerp(base, knuckle, 0.3), (-0.026, 0.002, 0.062), 0.0115, 0.009)], 0.008)
        add(union([mound, web], 0.006), self.binding_of(thumb), 0.008)
        for finger in fingers:
            top = finger.points[0] + (0, 0.0085, 0.001)
            add(union([tube([top * (0.3, 0, 0.1) + (0, 0.0135, 0), top * (0.66, 0, 0.55) + (0, top[1] + 0.003, 0), top],
                            (0.0014, 0.0017, 0.0026), 2), ball(top - (0, 0.003, 0), (0.0068, 0.007, 0.008))], 0.002),
                "root", 0.003)
        for digit in digits:
            add(flesh_of(digit), self.binding_of(digit), 0.005 if digit is thumb else 0.0026)
        over_joints = [thumb.points[joint] + 0.78 * thumb.radii[joint] * thumb.axes[joint][:, 1] for joint in (1, 2)]
        sinew = [vec((-0.016, 0.008, 0.002)), *over_joints]
        add(tube(sinew, (0.003, 0.0028, 0.0012), 3), self.binding_of(thumb), 0.004)
        if is_bandaged:
            band = box((0.005, 0, 0.059), (0.06, 0.03, 0.0125), 0, turned(0, 12)).lumpy(0.0012, 0.008)
            body.add(self.placed(self.palm().grown(0.0036).within(band, 0.001)),
                     in_frame(gauze, self.point((0, 0, 0)), self.axes))
        return body

    def sleeve(self, triangles: int) -> Sculpture:
        body = Sculpture(0.0022, triangles, density=0.42)
        origin, axes = self.point((0, 0, 0)), self.axes @ self.forearm_axes()
        cuff = lathe([(0, CUFF), (0.0205, CUFF), (0.023, CUFF + 0.05), (0, CUFF + 0.05)]).grown(0.003)
        suit = lathe([(0, CUFF + 0.026), (0.029, CUFF + 0.026), (0.031, CUFF + 0.04), (0.038, 0.12), (0.043, 0.3),
                      (0, 0.3)]).grown(0.002).displaced(folds, 0.006)
        body.add(cuff.lumpy(0.0013, 0.014).at(origin, axes, (1.27, 1, 1)), in_frame(wool, origin, axes), "forearm")
        body.add(suit.at(origin, axes, (1.18, 1, 1)), in_frame(canvas, origin, axes), "forearm")
        body.focus(origin + 0.04 * axes[:, 1], 0.05, 2.4)
        return body

    def posed(self, skeleton: Skeleton, place: Vector, turn: Array, grasp: Grasp, elbow: Vector) -> Pose:
        """The forearm points as nearly at the elbow as the wrist allows."""
        pose = Pose(skeleton)
        pose.move("root", place)
        pose.turn("root", turn)
        wanted = unit(vec(elbow) - pose["forearm"]) @ turn
        rest = self.axes @ unit(self.toward_elbow)
        bend = np.degrees(np.arccos(np.clip(rest @ wanted, -1, 1)))
        pose.turn("forearm", about(np.cross(rest, wanted), MOST_WRIST_BEND * np.tanh(bend / MOST_WRIST_BEND)))
        for sculpted, digit in zip(digits_of(self.grasp), digits_of(grasp)):
            above = np.eye(3)
            for bone in range(3 if digit.name in self.jointed else 0):
                change = self.axes @ digit.axes[bone] @ sculpted.axes[bone].T @ self.axes.T
                pose.turn(f"{digit.name}.{bone}", above.T @ change)
                above = change
        return pose
