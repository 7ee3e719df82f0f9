// The lists of models in assets/scenery/props.toml, from which a level's dressing is furnished.
#pragma once

#include <filesystem>
#include <map>

#include "scene/props/prop_model.hpp"

namespace shadowlight::scene {

class PropLists {
public:
    // Throws FileError.
    explicit PropLists(const std::filesystem::path& path);

    // Takes those of the other's lists that it lacks.
    void add_missing(PropLists other) { lists_.merge(other.lists_); }
    // A name such as "store.fittings" is of a list, and one with no dot is of a model itself. Throws FileError.
    std::string_view model_for(const terrain::Prop& prop) const;

private:
    std::filesystem::path path_;
    std::map<std::string, std::vector<std::string>, std::less<>> lists_;
};

// The game's, with a mod's laid over them, read at the first call.
const PropLists& prop_lists();

// The instances that show the dressing's props. Their lights are added to its own.
std::vector<Instance> furnish(terrain::Dressing& dressing);

}  // namespace shadowlight::scene
