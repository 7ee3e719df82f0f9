"""Makes every model, or those whose names begin with one of the arguments."""
import argparse
import importlib
import pkgutil
from pathlib import Path

from . import gltf
from .recipe import Recipe


def all_recipes() -> list[Recipe]:
    """Those in the RECIPES of every module in a subfolder."""
    modules = pkgutil.walk_packages([str(Path(__file__).parent)], f"{__package__}.")
    return [recipe for module in modules if module.name.count(".") > 1
            for recipe in getattr(importlib.import_module(module.name), "RECIPES", [])]


def main() -> None:
    parser = argparse.ArgumentParser(prog="make_models", description=__doc__)
    parser.add_argument("prefixes", nargs="*", metavar="PREFIX", help="such as creatures/sleeper or items/")
    parser.add_argument("--clips", action="store_true", help="remake only the clips, on the skin that was last made")
    options = parser.parse_args()
    chosen = [recipe for recipe in all_recipes() if recipe.name.startswith(tuple(options.prefixes) or "")]
    if not chosen:
        parser.error(f"no model's name begins with {' or '.join(options.prefixes)}")

    for recipe in chosen:
        model = (recipe.remake_clips if options.clips and recipe.remake_clips else recipe.make)()
        contents = gltf.encode(model)
        recipe.file.parent.mkdir(parents=True, exist_ok=True)
        recipe.file.write_bytes(contents)
        triangles = sum(len(primitive.triangles) for node in model.nodes for primitive in node.primitives)
        print(f"{recipe.name}: {triangles} triangles, {len(contents) // 1000} kB", flush=True)


if __name__ == "__main__":
    main()
