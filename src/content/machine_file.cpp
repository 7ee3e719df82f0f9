#include "content/machine_file.hpp"

#include "content/layered_table.hpp"
#include "files/file_io.hpp"

namespace shadowlight::content {
namespace {

std::vector<std::size_t> read_machines(const LayeredTable& table, std::string_view key, files::NameList machines) {
    std::vector<std::size_t> chosen = table.choices<std::size_t>(key, machines);
    if (chosen.empty()) table.refuse(key, "a list of at least one machine");
    return chosen;
}

}  // namespace

std::vector<MachineSetEntry> read_machine_sets(const std::filesystem::path& path, files::NameList machines,
                                               files::NameList paints) {
    const LayeredTable file = LayeredTable::read(path);
    std::vector<MachineSetEntry> sets;
    for (const std::string& name : file.keys()) {
        const LayeredTable table = file.required_table(name);
        MachineSetEntry& set = sets.emplace_back();
        table.update("words", set.words, {});
        set.long_machines = read_machines(table, "long", machines);
        set.single_machines = read_machines(table, "single", machines);
        set.paint = table.choice<std::size_t>("paint", paints);
    }
    if (sets.empty()) throw files::FileError(path, "has no set of machines. Add a table for one.");
    file.refuse_unread_keys({});
    return sets;
}

}  // namespace shadowlight::content
