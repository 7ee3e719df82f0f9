"""A giant is sculpted and posed at a man's size, and then enlarged."""
from dataclasses import replace

from . import gltf
from .recipe import Recipe
from .vectors import vec


def scaled(model: gltf.Model, times: float) -> gltf.Model:
    """Its extras are left as they are."""
    nodes = [replace(node, translation=times * vec(node.translation),
                     primitives=[replace(part, positions=times * part.positions) for part in node.primitives])
             for node in model.nodes]
    clips = {name: [replace(track, values=times * track.values) if track.path == "translation" else track
                    for track in tracks] for name, tracks in model.clips.items()}
    return replace(model, nodes=nodes, bones={name: times * place for name, place in model.bones.items()}, clips=clips)


def enlarged(recipe: Recipe, times: float) -> Recipe:
    return Recipe(recipe.name, lambda: scaled(recipe.make(), times),
                  lambda: scaled((recipe.remake_clips or recipe.make)(), times))
