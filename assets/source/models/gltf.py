"""What a glTF file holds, and its binary form."""
import json
import struct
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

import numpy as np

from .vectors import Array, Vector, unit

Extras: TypeAlias = dict[str, float | str | list[float]]
Json: TypeAlias = dict[str, Any]

COMPONENT_TYPES = {"int8": 5120, "uint8": 5121, "int16": 5122, "uint16": 5123, "uint32": 5125, "float32": 5126}
ELEMENT_TYPES = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4"}
VERTEX_DATA = 34962
INDEX_DATA = 34963


@dataclass(eq=False)
class Material:
    name: str
    colour: Vector = (1.0, 1.0, 1.0)
    roughness: float = 1.0
    metalness: float = 0.0
    emission: Vector = (0.0, 0.0, 0.0)
    is_two_sided: bool = False
    colour_map: bytes | None = None  # these are JPEG files
    normal_map: bytes | None = None
    finish_map: bytes | None = None  # occlusion, roughness and metalness
    emission_map: bytes | None = None
    extras: Extras = field(default_factory=dict)


@dataclass
class Primitive:
    positions: Array
    normals: Array
    triangles: Array
    material: Material
    uvs: Array | None = None
    tangents: Array | None = None
    colours: Array | None = None
    joints: Array | None = None  # four indices into the model's bones
    weights: Array | None = None
    is_compact: bool = False  # its positions may be rounded to a thirtieth of a millimetre


@dataclass
class Node:
    name: str
    parent: str | None = None
    translation: Vector = (0.0, 0.0, 0.0)
    rotation: Vector = (0.0, 0.0, 0.0, 1.0)
    primitives: list[Primitive] = field(default_factory=list)
    scale: float = 1.0


@dataclass
class Track:
    node: str
    path: Literal["translation", "rotation", "scale"]
    times: Array
    values: Array


@dataclass
class Model:
    nodes: list[Node]
    bones: dict[str, Array] = field(default_factory=dict)  # where each is bound, unturned
    clips: dict[str, list[Track]] = field(default_factory=dict)
    extras: Extras = field(default_factory=dict)


def rounded(values: Vector) -> list[float]:
    return [round(float(value), 6) for value in values]


def quantised(values: Array, kind: str) -> Array:
    return np.asarray(np.round(values * np.iinfo(kind).max).astype(kind))


def quantised_weights(weights: Array) -> Array:
    """They must still add up to one."""
    parts = quantised(weights, "uint8").astype(int)
    parts[np.arange(len(parts)), parts.argmax(axis=1)] += 255 - parts.sum(axis=1)
    return np.asarray(parts.astype("uint8"))


class Writer:
    def __init__(self, model: Model) -> None:
        self.model = model
        self.document: Json = {"asset": {"version": "2.0", "generator": "Shadowlight"}, "scene": 0,
                               "extensionsUsed": ["KHR_mesh_quantization"],
                               "extensionsRequired": ["KHR_mesh_quantization"]}
        self.buffer = bytearray()
        self.node_indices = {node.name: index for index, node in enumerate(model.nodes)}
        self.materials: dict[Material, int] = {}
        self.keys = bytearray()  # every clip's, in one view
        self.key_accessors: dict[tuple[bytes, tuple[int, ...], bool], int] = {}
        if len(self.node_indices) != len(model.nodes):
            raise ValueError("two nodes have one name")

    def add(self, kind: str, entry: Json) -> int:
        self.document.setdefault(kind, []).append(entry)
        return len(self.document[kind]) - 1

    def view(self, contents: bytes, **layout: int) -> int:
        start = len(self.buffer)
        self.buffer += contents + bytes(-len(contents) % 4)
        return self.add("bufferViews", {"buffer": 0, "byteOffset": start, "byteLength": len(contents), **layout})

    def accessor(self, values: Array, has_bounds: bool = False, **fields: int) -> int:
        bounds = {"min": values.min(axis=0).tolist(), "max": values.max(axis=0).tolist()} if has_bounds else {}
        return self.add("accessors", {"componentType": COMPONENT_TYPES[values.dtype.name], "count": len(values),
                                      "type": ELEMENT_TYPES[values.shape[1]], **bounds, **fields})

    def attribute(self, values: Array, has_bounds: bool = False, **fields: int) -> int:
        padded = np.pad(values, ((0, 0), (0, -values[0].nbytes % 4 // values.itemsize)))
        view = self.view(padded.tobytes(), target=VERTEX_DATA, byteStride=padded[0].nbytes)
        return self.accessor(values, has_bounds, bufferView=view, **fields)

    def texture(self, image: bytes) -> Json:
        source = self.add("images", {"bufferView": self.view(image), "mimeType": "image/jpeg"})
        return {"index": self.add("textures", {"source": source})}

    def material(self, material: Material) -> int:
        if material in self.materials:
            return self.materials[material]
        pbr: Json = {"baseColorFactor": [*rounded(material.colour), 1.0], "roughnessFactor": material.roughness,
                     "metallicFactor": material.metalness}
        entry: Json = {"name": material.name, "pbrMetallicRoughness": pbr, "doubleSided": material.is_two_sided,
                       "emissiveFactor": rounded(material.emission), "extras": material.extras}
        if material.colour_map:
            pbr["baseColorTexture"] = self.texture(material.colour_map)
        if material.normal_map:
            entry["normalTexture"] = self.texture(material.normal_map)
        if material.finish_map:
            entry["occlusionTexture"] = pbr["metallicRoughnessTexture"] = self.texture(material.finish_map)
        if material.emission_map:
            entry["emissiveTexture"] = self.texture(material.emission_map)
        self.materials[material] = self.add("materials", entry)
        return self.materials[material]

    def primitive(self, mesh: Primitive) -> Json:
        is_quantised = mesh.is_compact and np.abs(mesh.positions).max() <= 1.0
        attributes = {"POSITION": self.attribute(quantised(mesh.positions, "int16"), True, normalized=True)
                      if is_quantised else self.attribute(mesh.positions.astype("float32"), has_bounds=True),
                      "NORMAL": self.attribute(quantised(unit(mesh.normals), "int8"), normalized=True)}
        if mesh.uvs is not None:
            is_in_atlas = mesh.uvs.min() >= 0.0 and mesh.uvs.max() <= 1.0
            attributes["TEXCOORD_0"] = (self.attribute(quantised(mesh.uvs, "uint16"), normalized=True) if is_in_atlas
                                        else self.attribute(mesh.uvs.astype("float32")))
        if mesh.tangents is not None:
            attributes["TANGENT"] = self.attribute(quantised(mesh.tangents, "int8"), normalized=True)
        if mesh.colours is not None:
            attributes["COLOR_0"] = self.attribute(quantised(np.clip(mesh.colours, 0, 1), "uint8"), normalized=True)
        if mesh.joints is not None and mesh.weights is not None:
            weights = quantised_weights(mesh.weights)
            attributes["JOINTS_0"] = self.attribute(np.where(weights > 0, mesh.joints, 0).astype("uint8"))
            attributes["WEIGHTS_0"] = self.attribute(weights, normalized=True)
        indices = mesh.triangles.reshape(-1, 1).astype("uint16" if len(mesh.positions) < 0xFFFF else "uint32")
        return {"attributes": attributes, "material": self.material(mesh.material),
                "indices": self.accessor(indices, bufferView=self.view(indices.tobytes(), target=INDEX_DATA))}

    def node(self, node: Node) -> None:
        entry: Json = {"name": node.name}
        if np.any(node.translation):
            entry["translation"] = rounded(node.translation)
        if np.any(node.rotation[:3]):
            entry["rotation"] = rounded(node.rotation)
        if node.scale != 1.0:
            entry["scale"] = [node.scale] * 3
        if children := [index for index, child in enumerate(self.model.nodes) if child.parent == node.name]:
            entry["children"] = children
        if node.primitives:
            entry["mesh"] = self.add("meshes", {"name": node.name,
                                                "primitives": [self.primitive(mesh) for mesh in node.primitives]})
        if any(mesh.joints is not None for mesh in node.primitives):
            entry["skin"] = 0
        self.add("nodes", entry)

    def skin(self) -> None:
        binds = np.tile(np.eye(4, dtype="float32"), (len(self.model.bones), 1, 1))
        binds[:, 3, :3] = [-place for place in self.model.bones.values()]
        matrices = self.accessor(binds.reshape(-1, 16), bufferView=self.view(binds.tobytes()))
        self.add("skins", {"joints": [self.node_indices[name] for name in self.model.bones],
                           "inverseBindMatrices": matrices})

    def key_accessor(self, values: Array, view: int, is_time: bool = False) -> int:
        identity = (values.tobytes(), values.shape, is_time)
        if identity not in self.key_accessors:
            normalised = {"normalized": True} if values.dtype.kind == "i" else {}
            self.key_accessors[identity] = self.accessor(values, is_time, bufferView=view, byteOffset=len(self.keys),
                                                         **normalised)
            self.keys += values.tobytes()
        return self.key_accessors[identity]

    def clips(self) -> None:
        view = len(self.document["bufferViews"])
        for name, tracks in self.model.clips.items():
            samplers = [{"input": self.key_accessor(track.times.astype("float32")[:, None], view, is_time=True),
                         "output": self.key_accessor(quantised(track.values, "int16") if track.path == "rotation"
                                                     else track.values.astype("float32"), view)} for track in tracks]
            channels = [{"sampler": index, "target": {"node": self.node_indices[track.node], "path": track.path}}
                        for index, track in enumerate(tracks)]
            self.add("animations", {"name": name, "samplers": samplers, "channels": channels})
        self.view(bytes(self.keys))


def encode(model: Model) -> bytes:
    writer = Writer(model)
    for node in model.nodes:
        writer.node(node)
    if model.bones:
        writer.skin()
    if model.clips:
        writer.clips()
    writer.add("scenes", {"nodes": [index for index, node in enumerate(model.nodes) if node.parent is None],
                          "extras": model.extras})
    writer.add("buffers", {"byteLength": len(writer.buffer)})
    text = json.dumps(writer.document, separators=(",", ":"), allow_nan=False).encode()
    text += b" " * (-len(text) % 4)
    chunks = struct.pack("<I4s", len(text), b"JSON") + text + struct.pack("<I4s", len(writer.buffer), b"BIN\0")
    return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks) + len(writer.buffer)) + chunks + writer.buffer
