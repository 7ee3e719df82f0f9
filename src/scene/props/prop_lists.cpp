#include "scene/props/prop_lists.hpp"

#include <algorithm>

#include "content/layered_table.hpp"
#include "content/models/model_library.hpp"
#include "files/file_io.hpp"
#include "platform/paths.hpp"

namespace shadowlight::scene {

PropLists::PropLists(const std::filesystem::path& path) : path_(path) {
    const content::LayeredTable file = content::LayeredTable::read(path);
    const std::vector<std::string> models = content::list_models(content::ModelFolder::Models);
    for (const std::string& group : file.keys()) {
        const content::LayeredTable table = file.required_table(group);
        for (const std::string& name : table.keys()) {
            const std::vector<std::string>& list = lists_[std::string(group).append(".").append(name)] =
                table.texts(name);
            if (list.empty()) table.refuse(name, "a list of at least one model");
            for (const std::string& model : list)
                if (std::ranges::find(models, model) == models.end())
                    table.refuse_because(name, "lists " + model + ", which is not in assets/models");
        }
    }
}

std::string_view PropLists::model_for(const terrain::Prop& prop) const {
    if (prop.name.find('.') == std::string_view::npos) return prop.name;
    const auto found = lists_.find(prop.name);
    if (found == lists_.end()) throw files::FileError(path_, "lacks the list " + std::string(prop.name) + ". Add it.");
    // The choice is mixed, so that the variant does not follow from the model.
    return found->second[mix_bits(prop.choice) % found->second.size()];
}

const PropLists& prop_lists() {
    static const PropLists lists = [] {
        const std::filesystem::path name = "assets/scenery/props.toml";
        PropLists chosen(platform::find_data(name));
        if (platform::find_data(name) != platform::data_folder() / name)
            chosen.add_missing(PropLists(platform::data_folder() / name));
        return chosen;
    }();
    return lists;
}

std::vector<Instance> furnish(terrain::Dressing& dressing) {
    std::vector<Instance> instances;
    for (const terrain::Prop& prop : dressing.props) {
        const PropModel& model = prop_model(prop_lists().model_for(prop));
        const terrain::Frame place = terrain::Frame().within(prop.transform);
        model.add_whole(place, instances, prop.choice, prop.tint);
        if (const std::optional<terrain::PointLight>& light = model.light())
            dressing.point_lights.push_back({place.to_world(light->position), light->reach, light->colour});
    }
    return instances;
}

}  // namespace shadowlight::scene
