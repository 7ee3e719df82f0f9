#include "ui/icons.hpp"

#include "content/modes/mode_file.hpp"
#include "files/file_io.hpp"
#include "files/names.hpp"
#include "support/refusal.hpp"
#include "support/scratch_folder.hpp"
#include "ui/draw/trapezoids.hpp"

namespace shadowlight::ui {
namespace {

std::string icon_svg(const std::string& body) { return "<svg viewBox='-130 -130 260 260'>" + body + "</svg>"; }

float area_inside(const std::vector<content::Contour>& contours, content::FillRule rule) {
    const std::vector<Trapezoid> pieces = trapezoids_inside(contours, rule, 100).value();
    float area = 0.0F;
    for (const Trapezoid& piece : pieces)
        area += (piece[1].x - piece[0].x + piece[2].x - piece[3].x) * (piece[3].y - piece[0].y) / 2.0F;
    return area;
}

}  // namespace

TEST_CASE("a fill may be concave, have holes, and cross itself", "[icons]") {
    using enum content::FillRule;
    const content::Contour square{{{0, 0}, {4, 0}, {4, 4}, {0, 4}}};
    const content::Contour same_way{{{1, 1}, {2, 1}, {2, 2}, {1, 2}}};
    const content::Contour other_way{{{1, 1}, {1, 2}, {2, 2}, {2, 1}}};
    CHECK(area_inside({square, same_way}, NonZero) == Approx(16.0F));
    CHECK(area_inside({square, same_way}, EvenOdd) == Approx(15.0F));
    CHECK(area_inside({square, other_way}, NonZero) == Approx(15.0F));

    const content::Contour notched{{{0, 0}, {2, 2}, {4, 0}, {4, 4}, {0, 4}}};
    const content::Contour crossed{{{0, 0}, {4, 0}, {0, 4}, {4, 4}}};
    CHECK(area_inside({notched}, NonZero) == Approx(12.0F));
    CHECK(area_inside({crossed}, NonZero) == Approx(8.0F));
    CHECK_FALSE(trapezoids_inside(std::array{notched}, NonZero, 2));
}

TEST_CASE("an icon takes its place, its turn, its ink and its line from the pen", "[icons]") {
    const ScratchFolder folder;
    Canvas canvas(SHADOWLIGHT_DATA_DIR "/fonts");
    const Pen pen{canvas, {300.0F, 200.0F}, 50.0F, kRedInk, 4.0F, 90.0F};
    const auto vertices_of = [&](auto draw) {
        canvas.begin({1280, 720}, 1.0F);
        draw();
        return canvas.list().vertices;
    };
    const Icon drawing(folder.write("icon.svg", icon_svg("<path d='M0,0 V-100' fill='none' stroke='currentColor' "
                                                         "stroke-width='6'/><circle cx='50' r='20' fill='white'/>"
                                                         "<circle r='10' fill='#f00'/>")));
    const auto drawn = vertices_of([&] { drawing.with_pale(kIvory).draw(pen); });
    const auto expected = vertices_of([&] {
        pen.fine().line({{0.0F, 0.0F}, {0.0F, -1.0F}});
        pen.in(kIvory).dot({0.5F, 0.0F}, 0.2F);
        pen.in({1.0F, 0.0F, 0.0F, 1.0F}).dot({}, 0.1F);
    });
    CHECK(std::ranges::equal(drawn, expected, [](const OverlayVertex& one, const OverlayVertex& other) {
        return glm::distance(one.position, other.position) < 0.01F && one.colour == other.colour;
    }));
}

TEST_CASE("every shipped creature and item finds its icon", "[icons]") {
    for (const char* name : {"escape", "night", "endless", "depths", "works"}) {
        const rules::Mode mode = content::read_mode(name, "normal");
        for (const rules::CreatureKind& kind : mode.creatures) {
            CAPTURE(kind.name);
            CHECK(creature_icon(kind) != icon("creature"));
        }
        for (const rules::ItemKind& kind : mode.items) {
            CAPTURE(kind.name);
            CHECK(item_icon(kind) == (kind.is_supply() ? icon(kind.shape()) : type_icon(kind.type)));
        }
    }
    for (std::size_t type = 0; type < files::kItemTypeNames.size(); ++type)
        CHECK_NOTHROW(type_icon(static_cast<rules::ItemType>(type)));
    for (std::size_t effect = 0; effect < files::kEffectNames.size(); ++effect)
        CHECK_NOTHROW(item_icon({.name = "trinket", .effect = static_cast<rules::Effect>(effect)}));
    for (const rules::Light light : {rules::Light::Off, rules::Light::Low, rules::Light::High})
        CHECK_NOTHROW(flashlight_icon(light));
}

TEST_CASE("what gives up its own model for another's gives up its icon too", "[icons]") {
    CHECK(creature_icon({.name = "hound", .borrowed_shape = "widow"}) == creature_icon({.name = "widow"}));
    CHECK(item_icon({.name = "boots", .borrowed_shape = "tonic"}) == icon("tonic"));
}

TEST_CASE("every icon that the source names is shipped", "[icons]") {
    constexpr std::string_view kCall = "icon(\"";
    int calls = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(SHADOWLIGHT_TESTS_DIR "/../src")) {
        if (!entry.is_regular_file()) continue;
        const std::string source = files::read_bytes(entry.path(), 1'000'000);
        for (std::size_t at = source.find(kCall); at != std::string::npos; at = source.find(kCall, at + 1)) {
            const std::size_t first = at + kCall.size();
            const std::size_t end = source.find('"', first);
            if (source[at - 1] == '_' || source[end + 1] != ')') continue;
            CHECK_NOTHROW(icon(source.substr(first, end - first)));
            ++calls;
        }
    }
    CHECK(calls > 0);
}

TEST_CASE("a mod's icon is found by its own name first, and then by its shape", "[icons]") {
    const ScratchFolder mod;
    for (const char* file : {"creatures/whelp/icon.svg", "creatures/hound/asleep.svg", "items/elixir/icon.svg"})
        mod.write(std::string("assets/") + file, icon_svg("<circle r='50'/>"));
    const IconLibrary icons({SHADOWLIGHT_DATA_DIR, mod.path()});

    const Icon& hound = icons.of_creature("hound", "hound", false);
    CHECK(hound != icons.named("creature"));
    CHECK(icons.of_creature("cur", "hound", false) == hound);
    CHECK(icons.of_creature("cur", "hound", true) != hound);
    CHECK(icons.of_creature("whelp", "hound", false) != hound);
    CHECK(icons.of_creature("whelp", "hound", true) == icons.of_creature("whelp", "hound", false));
    CHECK(icons.of_creature("imp", "imp", true) == icons.named("creature"));

    const Icon* tonic = icons.of_item("tonic", "tonic");
    REQUIRE(tonic != nullptr);
    CHECK(icons.of_item("draught", "tonic") == tonic);
    CHECK(icons.of_item("Elixir", "tonic") != tonic);
    CHECK(icons.of_item("salve", "salve") == nullptr);
    CHECK(item_icon({.name = "salve", .effect = rules::Effect::Soothe}) == icon("effect_soothe"));
    CHECK(item_icon({.name = "salve", .effect = rules::Effect::Restore}) == icon("type_flask"));
    check_refusal<files::FileError>([&] { icons.named("teapot"); }, "assets/icons/teapot.svg: it is missing");
}

TEST_CASE("a mod's icon takes the place of the game's, and one that is too intricate is refused", "[icons]") {
    const ScratchFolder mod;
    mod.write("assets/icons/ladder.svg", icon_svg("<circle r='50'/>"));
    Canvas canvas(SHADOWLIGHT_DATA_DIR "/fonts");
    canvas.begin({1280, 720}, 1.0F);
    IconLibrary({SHADOWLIGHT_DATA_DIR, mod.path()}).named("ladder").draw({canvas});
    CHECK(canvas.list().vertices.size() == 4);

    std::string scribble;
    for (int point = 0; point < 500; ++point) {
        const Point at = JitterRng({point, 0}).within(100.0F);
        scribble += std::to_string(static_cast<int>(at.x)) + ',' + std::to_string(static_cast<int>(at.y)) + ' ';
    }
    mod.write("assets/items/knot/icon.svg", icon_svg("<polygon points='" + scribble + "'/>"));
    check_refusal<files::FileError>([&] { IconLibrary({mod.path()}); }, "icon.svg: its fills take more than 10000");
}

}  // namespace shadowlight::ui
