#include "scene/item_model.hpp"

#include <algorithm>
#include <map>
#include <mutex>

#include "content/folder_name.hpp"
#include "content/models/model_library.hpp"
#include "files/names.hpp"

namespace shadowlight::scene {
namespace {

constexpr float kShownAtLifeSize = 0.6F;  // tiles, along the longest side
constexpr float kShortestShown = 0.125F;
constexpr float kLongestShown = 0.65F;
constexpr float kSettingScale = 1.22F;
// So that they stand out from pale gravel, and an item from its setting.
constexpr float kItemReflectance = 2.0F;
constexpr float kSettingReflectance = 1.5F;
constexpr float kItemDyeShare = 0.42F;

struct ItemFit {
    glm::mat4 upright{1.0F};
    glm::mat4 lying{1.0F};
};

ItemFit fit_of(const content::Model& model) {
    static std::mutex mutex;
    static std::map<const content::Model*, ItemFit> fits;
    const std::scoped_lock lock(mutex);
    const auto [fit, is_new] = fits.try_emplace(&model);
    if (!is_new) return fit->second;

    const content::Bounds bounds = content::bounds_at_rest(model);
    const glm::vec3 size = bounds.most - bounds.least;
    const float longest = std::max({size.x, size.y, size.z, 1e-4F});
    const float shown = std::clamp(std::sqrt(longest * kShownAtLifeSize), kShortestShown, kLongestShown);
    fit->second = {terrain::Frame().scaled(1.0F / longest).at(-bounds.middle()).frame(),
                   terrain::Frame()
                       .scaled(shown / longest)
                       .within(glm::inverse(content::marker_or_origin(model, "floor")))
                       .frame()};
    return fit->second;
}

const content::Model* model_of_item_shape(const rules::ItemKind& kind) {
    return content::find_model(content::ModelFolder::Items, kind.shape());
}

ModelInstance item_instance(const rules::ItemKind& kind, const content::Model& model, const terrain::Frame& place) {
    ModelInstance instance = instance_of(content::Posture(model), place.frame());
    instance.dye = dye_of_item(kind);
    instance.reflectance = kItemReflectance;
    if (instance.dye.a > 0.0F) instance.glow = tint_of(kind.colour);
    return instance;
}

}  // namespace

std::span<const std::string_view> item_shapes() {
    static const std::vector<std::string> names = content::list_models(content::ModelFolder::Items);
    static const std::vector<std::string_view> views(names.begin(), names.end());
    return views;
}

glm::vec3 tint_of(rules::Hue hue) {
    constexpr std::array<glm::vec3, 8> kByHue{{{0.3F, 0.27F, 0.36F},
                                               {1.0F, 0.1F, 0.06F},
                                               {0.2F, 0.9F, 0.2F},
                                               {1.0F, 0.72F, 0.14F},
                                               {0.14F, 0.3F, 1.0F},
                                               {0.85F, 0.16F, 0.9F},
                                               {0.16F, 0.85F, 0.9F},
                                               {1.0F, 0.97F, 0.9F}}};
    return kByHue.at(static_cast<std::size_t>(hue));
}

const content::Model& model_of_item(const rules::ItemKind& kind) {
    if (const content::Model* model = model_of_item_shape(kind)) return *model;
    return content::model_named(content::ModelFolder::Models,
                                "items/" + std::string(files::name_in(files::kItemTypeNames, kind.type)));
}

const content::Model* setting_of_item(const rules::ItemKind& kind) {
    return content::find_model(content::ModelFolder::Models, "settings/" + content::folder_name(kind.name));
}

glm::vec4 dye_of_item(const rules::ItemKind& kind) {
    const bool is_own = kind.shape() == kind.name && model_of_item_shape(kind) != nullptr;
    if (is_own || kind.colour == rules::Hue::White) return {};
    return {1.5F * tint_of(kind.colour), kItemDyeShare};
}

ModelInstance lying_item(const rules::ItemKind& kind, const terrain::Frame& floor) {
    const content::Model& model = model_of_item(kind);
    return item_instance(kind, model, floor.within(fit_of(model).lying));
}

ModelInstance upright_item(const rules::ItemKind& kind, const terrain::Frame& middle) {
    const content::Model& model = model_of_item(kind);
    return item_instance(kind, model, middle.within(fit_of(model).upright));
}

ModelInstance standing_setting(const content::Model& setting, const terrain::Frame& floor) {
    ModelInstance instance = instance_of(content::Posture(setting), floor.scaled(kSettingScale).frame());
    instance.reflectance = kSettingReflectance;
    return instance;
}

terrain::Frame place_in_setting(const content::Model& setting, const terrain::Frame& floor) {
    return floor.scaled(kSettingScale).within(content::marker_or_origin(setting, "item")).scaled(1.0F / kSettingScale);
}

}  // namespace shadowlight::scene
