// Which model an item has, and how it lies on the floor. docs/models.md lists the files and their markers.
#pragma once

#include <span>

#include "rules/items/item.hpp"
#include "scene/render_list.hpp"
#include "terrain/frame.hpp"

namespace shadowlight::scene {

// What an item's `shape` may be: the folders of those that have a model.
std::span<const std::string_view> item_shapes();

glm::vec3 tint_of(rules::Hue hue);

// Its shape's, or else the general one of its type.
const content::Model& model_of_item(const rules::ItemKind& kind);
// What it is found among. Null if it has none.
const content::Model* setting_of_item(const rules::ItemKind& kind);
// As in ModelInstance. A model that is not its own is dyed by its colour.
glm::vec4 dye_of_item(const rules::ItemKind& kind);

// Lying about the origin of `floor`. A small thing is shown larger than life, so that it can be told from a few tiles
// off, and a large one smaller, so that it lies within its tile.
ModelInstance lying_item(const rules::ItemKind& kind, const terrain::Frame& floor);
// Upright, about the origin of `middle`, with its longest side one unit long.
ModelInstance upright_item(const rules::ItemKind& kind, const terrain::Frame& middle);
ModelInstance standing_setting(const content::Model& setting, const terrain::Frame& floor);
// Where the item lies in it.
terrain::Frame place_in_setting(const content::Model& setting, const terrain::Frame& floor);

}  // namespace shadowlight::scene
