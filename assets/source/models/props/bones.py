"""The dead, and their parts."""
import numpy as np

from ..solids import ORIGIN, Solid, Y, blotches
from ..vectors import Array, Vector, unit, vec
from .finishes import BONE, CANVAS, ROPE
from .prop import SIDES, Rng, spread

# From the teeth to the crown: height, half width, front and back.
SKULL_SECTIONS = np.array([
    (-0.035, 0.0, -0.02, -0.02), (-0.038, 0.018, -0.048, -0.008), (-0.027, 0.025, -0.047, 0.026),
    (-0.016, 0.039, -0.046, 0.043), (-0.007, 0.039, -0.048, 0.05), (0.002, 0.036, -0.046, 0.054),
    (0.01, 0.038, -0.046, 0.056), (0.017, 0.04, -0.049, 0.056), (0.034, 0.039, -0.041, 0.05),
    (0.048, 0.027, -0.025, 0.036), (0.055, 0.0, 0.006, 0.006)])

# From the feet to the crown: length, half width and depth.
BODY_SECTIONS = np.array([
    (-0.42, 0.0, 0.05), (-0.41, 0.045, 0.115), (-0.375, 0.055, 0.12), (-0.34, 0.05, 0.06), (-0.24, 0.07, 0.065),
    (-0.17, 0.075, 0.08), (-0.06, 0.095, 0.08), (0.02, 0.1, 0.085), (0.09, 0.1, 0.08), (0.15, 0.11, 0.125),
    (0.21, 0.118, 0.115), (0.255, 0.1, 0.08), (0.285, 0.04, 0.055), (0.315, 0.046, 0.1), (0.345, 0.05, 0.112),
    (0.385, 0.046, 0.095), (0.415, 0.0, 0.04)])


def hollows_of_face(points: Array) -> Array:
    """1 in the orbits and the nose, and 0 on the bone round them."""
    x, y, z = np.abs(points[:, 0]), points[:, 1], points[:, 2]
    orbit = np.hypot((x - 0.018) / 0.013, (y - 0.002) / 0.012)
    nose = np.hypot(x / 0.0075, (y + 0.018) / 0.009)
    return np.asarray(np.clip((1.15 - np.minimum(orbit, nose)) / 0.35, 0, 1) * (z < -0.015))


def skull(model: Solid, fine: bool = True) -> None:
    """About its middle, with no jaw. One that is not `fine` has few enough triangles to be heaped."""
    half = (5, 12, 24, 38, 54, 80, 115, 150) if fine else (13, 32, 56, 100, 145)
    angles = np.radians([0, *(-angle for angle in half), 180, *half[::-1]])
    y, width, front, back = (SKULL_SECTIONS if fine else SKULL_SECTIONS[[0, 1, 3, 4, 6, 7, 9, 10]]).T[:, :, None]
    forward = np.sign(np.cos(angles)) * np.abs(np.cos(angles)) ** 0.8  # a face is flatter than an ellipse
    z = 0.5 * (front + back + (front - back) * forward)
    grid = np.stack([width * np.sin(angles), y + 0 * angles, z], axis=-1)
    grid[..., 2] += 0.011 * hollows_of_face(grid.reshape(-1, 3)).reshape(z.shape)
    bone = model.of(BONE).worn(0.05)
    bone.shaded(lambda points: 1 - 0.97 * hollows_of_face(points)).sheet(grid, closed=True)
    for bearing in (-68, -46, -26, -9, 9, 46, 68) if fine else (-45, -15, 15, 45):
        socket = bone.of(BONE.toned(1.3)).at((0, -0.036, -0.029)).turned(bearing).at((0, 0, -0.0165))
        radius = 0.0036 if fine else 0.006
        socket.tube([(ORIGIN, radius), (-0.011 * Y, 0.7 * radius)], 3)


def jaw(model: Solid) -> None:
    """Where it hangs on a skull."""
    half = [((0.032, -0.015, 0.0), 0.004), ((0.028, -0.047, -0.006), 0.007), ((0.017, -0.058, -0.038), 0.007)]
    mirrored = [((-x, y, z), radius) for (x, y, z), radius in half]
    model.of(BONE).tube([*half, ((0, -0.061, -0.047), 0.008), *mirrored[::-1]], 4)


def long_bone(model: Solid, start: Vector, end: Vector, girth: float = 1.0) -> None:
    run = np.subtract(end, start)
    length = float(np.linalg.norm(run))
    profile = [(0, -0.008), (0.012, 0.003), (0.0058, 0.03), (0.0058, length - 0.035), (0.013, length - 0.004),
               (0, length + 0.006)]
    model.of(BONE).worn(0.1).at(start).aimed(run).scaled((1.25 * girth, 1, 0.9 * girth)).lathe(profile, 5)


def fingers(model: Solid, wrist: Vector, tip: Vector) -> None:
    run = np.subtract(tip, wrist)
    aside = unit(np.cross(run, Y))
    for fan in (-1.0, -0.35, 0.3, 1.0):
        knuckle = wrist + 0.55 * run + 0.013 * fan * aside + 0.012 * Y
        end = wrist + run * (1 - 0.15 * fan * fan) + 0.024 * fan * aside
        model.of(BONE).tube([(wrist, 0.005), (knuckle, 0.004), (end, 0.002)], 3)


def trunk(model: Solid) -> None:
    """Pelvis, spine and ribs, up from the origin to the neck at 0.33."""
    bone = model.of(BONE).worn(0.08)
    heights = np.linspace(0.02, 0.33, 18)
    bone.tube(
        [((0, y, 0.035 + 0.012 * np.sin(22 * y - 3)), 0.012 if at % 2 else 0.007) for at, y in enumerate(heights)], 4)
    bone.tube([((0, 0.295, -0.018), 0.008), ((0, 0.2, -0.042), 0.005)], 3)
    for side in SIDES:
        half = bone.scaled((side, 1, 1))
        half.at((0.04, 0.045, 0.018)).turned(-35).rolled(20).ball(ORIGIN, (0.034, 0.036, 0.008), 6)
        half.wire([(0.055, 0.025, 0), (0.03, -0.005, -0.012), (0, 0.005, -0.022)], 0.008, 3)
        half.wire([(0, 0.297, -0.018), (0.04, 0.3, -0.005), (0.085, 0.305, 0.02)], 0.005, 3)
        for rib, width in enumerate((0.042, 0.056, 0.064, 0.068, 0.068, 0.062)):
            y = 0.3 - 0.023 * rib
            half.wire([(0, y, 0.04), (0.65 * width, y - 0.004, 0.045), (width, y - 0.015, 0.01),
                       (0.72 * width, y - 0.028, -0.025), (0.006 * rib, y - 0.022, -0.02 - 0.005 * rib)], 0.005, 3)


def limb(model: Solid, root: Vector, joint: Vector, end: Vector, tip: Vector, girth: float) -> None:
    long_bone(model, root, joint, girth)
    long_bone(model, joint, end, 0.85 * girth)
    fingers(model, end, tip)


def shrouded_body(model: Solid, rng: Rng, corded: bool = True) -> None:
    """On its back, on y = 0, with its head toward +z. Its hands are crossed on its breast."""
    angles = np.radians([-90, -40, 0, 30, 62, 90, 118, 150, 180, 220])
    z, width, depth = BODY_SECTIONS.T[:, :, None]
    grid = np.stack([width * np.cos(angles), depth * (0.4 + 0.6 * np.sin(angles) * (width > 0)), z + 0 * angles], -1)
    folds = blotches(grid * (40, 40, 9) + rng.uniform(0, 9))
    grid[..., :2] *= 1 + 0.07 * folds[..., None]
    model.worn(0.12, 0.55).sheet(grid, closed=True)
    for section in (3, 5, 8, 12) if corded else ():
        loop = grid[section] * (1.03, 1.03, 1) + np.outer(np.cos(angles), (0, 0, spread(rng, 0.012)))
        model.of(ROPE.toned(0.35)).wire([*loop, loop[0]], 0.005, 3)


def dead_arm(model: Solid) -> None:
    """From the elbow at the origin, along y."""
    skin = model.of(CANVAS.coloured((0.15, 0.145, 0.12))).worn(0.06)
    skin.scaled((1, 1, 0.7)).tube([(ORIGIN, 0.025), (0.06 * Y, 0.025), (0.15 * Y, 0.015), (0.19 * Y, 0.023),
                                   (0.212 * Y, 0.02), (0.218 * Y, 0.0)], 6)
    for x in (-0.017, -0.006, 0.006, 0.017):
        tip = vec((1.5 * x, 0.268 - abs(x), -0.028 - 0.5 * x))
        skin.tube([((x, 0.2, 0), 0.007), ((1.4 * x, 0.245, -0.004), 0.006), (tip, 0.003)], 4)
    skin.tube([((0.014, 0.165, 0), 0.009), ((0.036, 0.195, -0.012), 0.006), ((0.038, 0.215, -0.022), 0.003)], 4)
