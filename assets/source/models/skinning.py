"""Which bones move each vertex of a sculpture."""
import numpy as np

from .meshing import Mesh
from .sculpture import Binding, Sculpture
from .shapes import rod
from .skeleton import Skeleton
from .vectors import Array


def bound_weights(binding: Binding, points: Array, skeleton: Skeleton) -> Array:
    if callable(binding):
        pulls = binding(points)
    else:
        names = [binding] if isinstance(binding, str) else binding
        gaps = np.array([rod(skeleton[name], skeleton.tip_of(name), 0.0).distance(points, 1.0) for name in names])
        pulls = dict(zip(names, ((gaps.min(axis=0) + 1e-4) / (gaps + 1e-4)) ** 6))
    weights = np.zeros((len(points), len(skeleton.bones)))
    for name, pull in pulls.items():
        weights[:, skeleton.bones.index(name)] = pull
    return np.asarray(weights / np.maximum(weights.sum(axis=1, keepdims=True), 1e-12))


def weights_of(sculpture: Sculpture, mesh: Mesh, skeleton: Skeleton) -> Array:
    """A column for each bone. They blend as the shapes do."""
    weights = np.zeros((len(mesh.positions), len(skeleton.bones)))
    for stroke, near, share in sculpture.coverage(mesh.positions, sculpture.voxel):
        if stroke.binding is not None:
            own = bound_weights(stroke.binding, mesh.positions[near], skeleton)
            weights[near] += (own - weights[near]) * share[:, None]
    # Mixing each with its neighbours softens the joints, and gives the inside of a deep cut the bones of its rim.
    for vertices in [np.s_[:]] + [weights.sum(axis=1) < 1e-3] * 8:
        around = mesh.gathered(weights[mesh.triangles].sum(axis=1))
        weights[vertices] = (weights + around / np.maximum(around.sum(axis=1, keepdims=True), 1e-12))[vertices]
    weights[weights.sum(axis=1) < 1e-3, 0] = 1.0
    return weights
