#include "terrain/dressing.hpp"

#include <set>

#include "support/catch.hpp"
#include "support/caves.hpp"
#include "terrain/dressing/span.hpp"

namespace shadowlight::terrain {

TEST_CASE("any five chambers in a row have five themes") {
    const std::uint64_t seed = GENERATE(range(0, 25));
    for (const int first : {1, 3, levels::kMaxLevelNumber - kThemeCount}) {
        std::set<Theme> themes;
        for (int number = first; number < first + kThemeCount; ++number) themes.insert(theme_of(seed, number));
        CHECK(themes.size() == kThemeCount);
    }
}

TEST_CASE("a span is the same from every tile under it, and keeps out of passages, gates and shafts") {
    const levels::Level level = levels::level_from_rows({
        "########",
        "#@...###",
        "#......#",
        "#..^.###",
        "########",
    });
    for (int x = 1; x <= 4; ++x) CHECK(span_through(level, {x, 1}, Direction::East) == Area{{1, 1}, {4, 1}});
    CHECK(span_through(level, {2, 2}, Direction::South) == Area{{2, 1}, {2, 3}});
    CHECK_FALSE(span_through(level, {2, 2}, Direction::East));
    CHECK_FALSE(span_through(level, {1, 3}, Direction::East));

    levels::Level dug = level;
    dug.tiles[{5, 1}] = levels::Tile::Floor;
    CHECK(hash_of_spans(dug, {1, 1}) != hash_of_spans(level, {1, 1}));
    CHECK(hash_of_spans(dug, {1, 3}) == hash_of_spans(level, {1, 3}));
}

}  // namespace shadowlight::terrain
