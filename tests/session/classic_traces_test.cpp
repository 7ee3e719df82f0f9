#include <nlohmann/json.hpp>

#include <fstream>

#include "files/json_reports.hpp"
#include "files/names.hpp"
#include "session/key_script.hpp"
#include "session/session.hpp"
#include "support/catch.hpp"
#include "support/worlds.hpp"

namespace shadowlight::session {
namespace {

using Json = nlohmann::json;

Session start_of(const Json& trace) {
    const Json& start = trace.at("start");
    return Session(world_from_ascii(
        trace.at("map").get<levels::Rows>(), "classic",
        {.sanity = start.at("sanity").get<int>(),
         .power = start.at("power").get<int>(),
         .batteries = start.at("batteries").get<int>(),
         .light = files::value_named<rules::Light>(files::kLightNames, start.at("light").get<std::string>()),
         .heading = start.at("heading").get<int>()}));
}

void check_agrees(Json ours, Json original) {
    ours["shadows"] = Json::array();
    for (const Json& creature : ours["creatures"]) ours["shadows"].push_back({creature.at("x"), creature.at("y")});
    if (original["shadows"].is_null()) original.erase("shadows");
    if (original["over"] == "won") original = {{"over", "won"}};
    for (const auto& field : original.items()) {
        CAPTURE(field.key());
        REQUIRE(ours.at(field.key()).dump() == field.value().dump());
    }
}

}  // namespace

TEST_CASE("classic plays key for key like the original") {
    const Json traces = Json::parse(std::ifstream(SHADOWLIGHT_TESTS_DIR "/data/classic/traces.json"));
    REQUIRE(traces.size() == 38);
    for (const Json& trace : traces) {
        Session run = start_of(trace);
        const std::vector<ScriptKey> keys = parse_keys(trace.at("keys").get<std::string>());
        for (std::size_t index = 0; index < trace.at("after").size(); ++index) {
            CAPTURE(trace.at("name").dump(), index);
            const rules::Events events = run.apply(keys.at(index).command_at(run.world().player.heading));
            check_agrees(Json::parse(files::state_line(run.world(), events)), trace.at("after").at(index));
        }
    }
}

}  // namespace shadowlight::session
