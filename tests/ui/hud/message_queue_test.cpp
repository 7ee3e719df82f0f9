#include "ui/hud/message_queue.hpp"

#include "support/catch.hpp"

namespace shadowlight::ui {
namespace {

using Texts = std::vector<std::string>;

Texts shown_until_empty(MessageQueue& queue) {
    Texts shown;
    for (; queue.current() != nullptr; queue.advance(0.05F))
        if (shown.empty() || shown.back() != queue.current()->text) shown.push_back(queue.current()->text);
    return shown;
}

}  // namespace

TEST_CASE("news takes turns, after danger and without repeats") {
    MessageQueue queue;
    for (const char* text : {"one", "two", "two"}) queue.add({text, Priority::Normal});
    queue.add({"danger", Priority::Danger});
    CHECK(shown_until_empty(queue) == Texts{"danger", "one", "two"});
}

TEST_CASE("an aside is said only into silence, and gives way to news") {
    MessageQueue queue;
    queue.add({"before", Priority::Low});
    queue.add({"news", Priority::Normal});
    queue.add({"after", Priority::Low});
    CHECK(shown_until_empty(queue) == Texts{"news"});
}

TEST_CASE("news that is held back comes afterwards, unless it has gone stale") {
    MessageQueue queue;
    queue.add({"news", Priority::Normal});
    const float seconds = GENERATE(3.0F, 30.0F);
    queue.hold_back(seconds);
    CHECK(shown_until_empty(queue).size() == (seconds < 10.0F ? 1 : 0));
}

TEST_CASE("a passing danger does not cut short a lasting one for a few turns") {
    MessageQueue queue;
    queue.add({"run", Priority::Danger});
    const int turns = GENERATE(1, 3);
    for (int turn = 0; turn < turns; ++turn) queue.end_turn();
    queue.add({"rock gives way", Priority::Danger, true});
    CHECK(shown_until_empty(queue) == Texts{turns == 1 ? "run" : "rock gives way"});
}

}  // namespace shadowlight::ui
