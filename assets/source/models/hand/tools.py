"""What the left hand wields that is not an item. Each has its grip at the origin, and points along y."""
import numpy as np

from .. import gltf, materials
from ..animation import Clip, rigged
from ..baking import bake
from ..items.finishes import ASH, BLACK_HIDE, linen, ribbed
from ..items.weapons import add_arrow, bow_stave
from ..materials import Finish, Texels, shaded, stained
from ..noise import fractal
from ..recipe import Recipe
from ..sculpture import Sculpture
from ..shapes import box, lathe, ring, rod, slab, union
from ..skeleton import Pose, Skeleton
from ..vectors import Array, ramp, turned, vec

FORGED = materials.metal((0.38, 0.38, 0.38), age=0.3, size=0.02)


def red_lead(at: Texels) -> Finish:
    bare = ramp(0.35, 0.42, fractal(at.position, 0.014, 90, 4) + 0.6 * at.ridge)
    paint = shaded((0.26, 0.03, 0.018), 0.5 * fractal(at.position, 0.03, 91) - 0.8 * at.cavity)
    return Finish(stained(paint, (0.16, 0.15, 0.15), bare), 0.5, -0.0002 * bare, bare)


def teeth(start: float, end: float, height: float, side: float) -> list[tuple[float, float]]:
    return [(x, height + 0.003 * side * (index % 2)) for index, x in enumerate(np.linspace(start, end, 11).tolist())]


def knurling(points: Array) -> Array:
    return np.asarray(0.0006 * np.cos(26 * np.arctan2(points[:, 0], points[:, 2])))


def spanner() -> gltf.Model:
    """A pipe fitter's: a ribbed shank, a knurled nut, and a toothed hook over a toothed heel."""
    body = Sculpture(0.0011, 900)
    body.add(slab([(-0.012, -0.07), (0.012, -0.07), (0.017, 0.2), (-0.017, 0.2)], 0.019, 0.005), red_lead)
    body.cut(union([box((0, 0.065, z), (0.007, 0.11, 0.006), 0.004) for z in (-0.01, 0.01)]), 0.002)
    body.add(ring((0, -0.076, 0), 0.011, 0.005, turned(90)), red_lead, blend=0.004)
    body.add(slab([(-0.017, 0.17), (-0.028, 0.222), (0.046, 0.222), (0.046, 0.198), (0.016, 0.192)], 0.026, 0.004),
             red_lead, blend=0.004)
    body.add(slab([(-0.03, 0.22), (0.012, 0.22), *teeth(0.012, -0.03, 0.235, 1)], 0.02, 0.001), FORGED)
    body.add(slab([(0.021, 0.155), (0.038, 0.155), (0.04, 0.285), (0.028, 0.304), (-0.005, 0.304), (-0.036, 0.289),
                   *teeth(-0.036, 0.021, 0.277, -1)], 0.017, 0.002), FORGED)
    nut = lathe([(0, 0.178), (0.0165, 0.178), (0.0165, 0.194), (0, 0.194)])
    body.add(nut.displaced(knurling, 0.001).at((0.031, 0, 0)),
             materials.metal((0.5, 0.35, 0.13), age=0.25, size=0.01))
    return gltf.Model([gltf.Node("body", primitives=[bake([body], 224)]), gltf.Node("grip")])


BRACED = vec((-0.024, 0.05, -0.15))
DRAWN = vec((-0.04, 0.05, -0.33))
BOW = Skeleton()
BOW.mark("grip", "root", (0, 0, 0))
BOW.add("nock", "root", DRAWN)
BOW.add("arrow", "root", DRAWN)


def string_weights(points: Array) -> dict[str, Array]:
    pulled = np.clip((points[:, 2] - BRACED[2]) / (DRAWN[2] - BRACED[2]), 0, 1)
    return {"root": 1 - pulled, "nock": pulled}


def sculpt_bow() -> gltf.Primitive:
    stave, string, arrow = Sculpture(0.003, 320), Sculpture(0.0016, 60), Sculpture(0.0016, 160)
    stave.add(bow_stave().at(scale=(0.8, 1, 1)), ASH)
    stave.add(rod((0, -0.06, 0), (0, 0.06, 0), 0.0175), ribbed(BLACK_HIDE, (0, 50, 10)))
    string.add(union([rod((0, y, BRACED[2]), DRAWN, 0.002) for y in (-0.62, 0.62)]), linen(), string_weights)
    add_arrow(arrow, turned(90, 3.0), (0, 0, 0), 0.004)
    shot = Sculpture(arrow.voxel, arrow.triangles)
    for stroke in arrow.strokes:
        assert stroke.material is not None
        shot.add(stroke.shape.at(DRAWN), stroke.material, "arrow")
    return bake([stave, string, shot], 160, BOW)


def strung(pull: float, has_arrow: bool) -> Pose:
    pose = Pose(BOW)
    for bone in ("nock", "arrow"):
        pose.move(bone, BRACED + pull * (DRAWN - BRACED))
    pose.scale("arrow", 1.0 if has_arrow else 0.001)
    return pose


def shooting(time: float) -> Pose:
    loosed = 0.6 * time - 0.16
    if loosed < 0:
        return strung(float(ramp(-0.26, 0, loosed)), True)
    return strung(0.25 * np.exp(-11 * loosed) * np.cos(75 * loosed), False)


RECIPES = [Recipe("models/spanner", spanner),
           rigged("models/bow", BOW, sculpt_bow,
                  lambda: [Clip("shoot", shooting, 0.6, 61), Clip("aim", lambda _: strung(0, False))], {})]
