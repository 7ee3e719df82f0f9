#include <cstdlib>
#include <set>
#include <sstream>

#include "render/shaders.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

namespace shadowlight::render {
namespace {

// The names that a shader asks about with #ifdef or #ifndef.
std::set<std::string> switches_of(const std::string& source) {
    std::set<std::string> names;
    std::istringstream words(source);
    for (std::string word; words >> word;) {
        if ((word == "#ifdef" || word == "#ifndef") && words >> word) names.insert(word);
    }
    return names;
}

void check_shader(const std::filesystem::path& file, const std::vector<std::string>& defines) {
    const ScratchFolder folder;
    const auto expanded = folder.write(file.filename().string(), load_shader_source(file, defines));
    const std::string command =
        "glslangValidator \"" + expanded.string() + "\" > \"" + (folder.path() / "log").string() + "\"";
    const int status = std::system(command.c_str());
    CAPTURE(file, defines, folder.read("log"));
    CHECK(status == 0);
}

}  // namespace

TEST_CASE("the reference compiler accepts every shader, with each of its switches and with all of them") {
    int shaders = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(SHADOWLIGHT_DATA_DIR "/shaders")) {
        if (entry.path().extension() != ".vert" && entry.path().extension() != ".frag") continue;
        ++shaders;
        check_shader(entry.path(), {});
        const std::set<std::string> switches = switches_of(load_shader_source(entry.path()));
        for (const std::string& name : switches) check_shader(entry.path(), {name});
        check_shader(entry.path(), {switches.begin(), switches.end()});
    }
    CHECK(shaders > 0);
}

}  // namespace shadowlight::render
