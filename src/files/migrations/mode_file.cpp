// Mode files of version 0.1.
#include <set>

#include "files/migrations/migrations.hpp"

namespace shadowlight::files {
namespace {

// Made if it is missing. Null if the key holds something else, which the reader will refuse.
toml::table* table_in(toml::table* parent, std::string_view key) {
    return parent == nullptr ? nullptr : parent->emplace<toml::table>(key).first->second.as_table();
}

// One that is already there stays, and the old key is then refused as unknown.
void move_key(toml::table& from, std::string_view old_key, toml::table* to, std::string_view new_key) {
    toml::node* node = from.get(old_key);
    if (node == nullptr || to == nullptr || to->contains(new_key)) return;
    node->visit([&](auto& value) { to->insert(new_key, std::move(value)); });
    from.erase(old_key);
}

void move_plant_keys(toml::table& mode) {
    toml::table* plant = mode.get_as<toml::table>("plant");
    if (plant == nullptr) return;
    const auto fixture = [&](std::string_view name) { return table_in(table_in(&mode, "fixture"), name); };
    if (plant->contains("seam_gives")) move_key(*plant, "seam_gives", fixture("seam"), "drops");
    if (plant->contains("seam_may_give")) move_key(*plant, "seam_may_give", fixture("seam"), "may_drop");
    if (const auto* noise = plant->get_as<std::int64_t>("work_heard_within")) {
        if (toml::table* generator = fixture("generator")) generator->insert("heard_within", noise->get());
        move_key(*plant, "work_heard_within", fixture("seam"), "heard_within");
    }
}

// An object may share its name with an item, and then takes another key.
void move_objects(toml::table& mode, const std::set<std::string>& item_names) {
    if (toml::table* stocking = mode.get_as<toml::table>("stocking")) move_key(*stocking, "objects", stocking, "items");
    toml::table* objects = mode.get_as<toml::table>("object");
    if (objects == nullptr) return;
    std::vector<std::string> names;
    for (const auto& [name, object] : *objects) names.emplace_back(name.str());
    for (const std::string& name : names) {
        toml::table* object = objects->get_as<toml::table>(name);
        if (object == nullptr) continue;
        move_key(*object, "attribute", object, "amount");
        const bool is_shared = item_names.contains(name);
        if (is_shared) object->insert("name", name);
        move_key(*objects, name, table_in(&mode, "item"), is_shared ? name + " (object)" : name);
    }
}

}  // namespace

void migrate_mode_file(toml::table& root) {
    std::set<std::string> item_names;
    if (const toml::table* items = root.get_as<toml::table>("item"))
        for (const auto& [name, item] : *items) item_names.emplace(name.str());

    std::vector<toml::table*> layers{&root};
    if (toml::table* difficulties = root.get_as<toml::table>("difficulty"))
        for (auto&& [name, difficulty] : *difficulties)
            if (difficulty.is_table()) layers.push_back(difficulty.as_table());
    for (toml::table* layer : layers) {
        move_plant_keys(*layer);
        if (layer->contains("spikes")) move_key(*layer, "spikes", table_in(layer, "fixture"), "spikes");
        move_objects(*layer, item_names);
    }
}

}  // namespace shadowlight::files
