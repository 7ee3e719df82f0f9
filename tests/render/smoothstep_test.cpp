// GLSL leaves smoothstep undefined unless its first edge is below its second.
#include <filesystem>
#include <fstream>
#include <iterator>
#include <map>
#include <regex>
#include <sstream>

#include "support/catch.hpp"

namespace shadowlight::render {
namespace {

using ShaderConstants = std::map<std::string, double>;

// Of a sum of products, as the shaders write them. A name that is no constant is taken to be a half: those in edges are
// noises, from 0 to 1.
double value_of_edge(const std::string& edge, const ShaderConstants& constants) {
    std::istringstream words(edge);
    double sum = 0.0;
    double product = 1.0;
    for (std::string word; words >> word;) {
        if (word == "+" || word == "-") {
            sum += product;
            product = word == "+" ? 1.0 : -1.0;
        } else if (word.find_first_not_of("-.0123456789") == std::string::npos) {
            product *= std::stod(word);
        } else if (word != "*") {
            product *= constants.contains(word) ? constants.at(word) : 0.5;
        }
    }
    return sum + product;
}

std::vector<std::smatch> matches_in(const std::string& text, const std::regex& pattern) {
    return {std::sregex_iterator(text.begin(), text.end(), pattern), std::sregex_iterator()};
}

// Those whose edges have no brackets, which is all but a few.
std::vector<std::string> reversed_calls_in(const std::string& source) {
    ShaderConstants constants;
    for (const std::smatch& match : matches_in(source, std::regex(R"(const float (\w+) = (-?[0-9.]+);)")))
        constants[match[1]] = std::stod(match[2]);
    std::vector<std::string> reversed;
    for (const std::smatch& match : matches_in(source, std::regex(R"(smoothstep(?:_down)?\(([^,()]+),([^,()]+),)"))) {
        const bool is_definition = match[1] == "float low" || match[1] == "low";
        if (!is_definition && value_of_edge(match[1], constants) >= value_of_edge(match[2], constants))
            reversed.push_back(match.str());
    }
    return reversed;
}

}  // namespace

TEST_CASE("reversed edges are found, in numbers and in constants") {
    CHECK(reversed_calls_in("const float kFar = 9.0; smoothstep(1.0, 0.5, x) smoothstep(kFar, 0.8 * kFar, x) "
                            "smoothstep_down(kFar + 0.1, kFar, x) smoothstep(0.4 * noise.z + 0.1, 0.0, x)")
              .size() == 4);
    CHECK(reversed_calls_in("const float kFoot = -4.0; smoothstep(-0.2, -0.1, x) smoothstep(kFoot - 0.3, kFoot, x)")
              .empty());
}

TEST_CASE("no shader calls smoothstep with its edges reversed") {
    std::string sources;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(SHADOWLIGHT_DATA_DIR "/shaders")) {
        if (entry.is_directory()) continue;
        std::ifstream file(entry.path());
        sources.append(std::istreambuf_iterator<char>(file), {});
    }
    REQUIRE(sources.find("smoothstep(") != std::string::npos);
    const std::vector<std::string> reversed = reversed_calls_in(sources);
    CAPTURE(reversed);
    CHECK(reversed.empty());
}

}  // namespace shadowlight::render
