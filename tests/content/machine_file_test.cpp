#include "content/machine_file.hpp"

#include "files/file_io.hpp"
#include "support/refusal.hpp"
#include "support/scratch_folder.hpp"

namespace shadowlight::content {
namespace {

std::vector<MachineSetEntry> machine_sets_in(const std::string& text) {
    constexpr std::array<std::string_view, 2> kMachines{"lathe", "drill"};
    constexpr std::array<std::string_view, 2> kPaints{"green", "cream"};
    const ScratchFolder folder;
    return read_machine_sets(folder.write("machines.toml", text), kMachines, kPaints);
}

}  // namespace

TEST_CASE("sets of machines are read in the order of the file") {
    const std::vector<MachineSetEntry> sets = machine_sets_in(R"(
shop = { words = ["Tool"], long = ["lathe"], single = ["drill", "drill", "lathe"], paint = "cream" }
any = { long = ["drill"], single = ["drill"], paint = "green" })");
    REQUIRE(sets.size() == 2);
    CHECK(sets[0].words == std::vector<std::string>{"Tool"});
    CHECK(sets[0].single_machines == std::vector<std::size_t>{1, 1, 0});
    CHECK(sets[0].paint == 1);
    CHECK(sets[1].words.empty());
}

TEST_CASE("a bad table of machines is refused with its line") {
    const auto check = [](const std::string& text, const std::string& words) {
        check_refusal<files::FileError>([&] { machine_sets_in(text); }, words);
    };
    check("", "has no set of machines");
    check("[shop]\nlong = []", "line 2: shop.long must be a list of at least one machine");
    check("[shop]\nlong = [\"loom\"]", "line 2: shop.long must be lathe or drill");
}

}  // namespace shadowlight::content
