#include "ui/help/help_data.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "content/layered_table.hpp"
#include "files/file_io.hpp"
#include "platform/paths.hpp"
#include "ui/icons.hpp"

namespace shadowlight::ui {
namespace {

constexpr auto kUrgencyNames = std::to_array<std::string_view>({"basic", "advice", "pressing", "instant"});
constexpr auto kHintScreenNames = std::to_array<std::string_view>({"none", "map", "journal", "inventory"});
constexpr Range kAnyHintTurns{1, 1000};
constexpr Range kAnyEntriesPerPage{1, 12};
constexpr std::size_t kLongestSavedName = 64;

// What is known as a hint is chosen, and as it is shown.
constexpr Parts kPartsOfTrigger = kWorldPart | kTurnPart;
constexpr Parts kPartsOfDisplay = kWorldPart | kControlsPart;

struct PartName {
    Parts part;
    std::string_view name;
};

constexpr auto kPartNames = std::to_array<PartName>({
    {kWorldPart, "a game in progress, which only a hint has"},
    {kTurnPart, "the latest turn, which only a hint's due and followed have"},
    {kControlsPart, "the controls, which only a hint's wording has"},
    {kKindPart, "a kind of creature, which needs a search such as kinds(...)"},
    {kCreaturePart, "a creature, which needs a search such as seen(...)"},
    {kItemPart, "an item, which needs a search such as items(...)"},
});

void check_known(const Requirements& requirements, Parts known) {
    for (const PartName& part : kPartNames)
        if ((requirements.needs & ~known & part.part) != 0)
            throw ExpressionError(fmt::format("this asks about {}.", part.name));
}

// Turns what `read` throws into an error at the key's line.
template <typename Read>
auto at_key(const content::LayeredTable& table, std::string_view key, Read read) {
    try {
        return read();
    } catch (const ExpressionError& error) {
        table.refuse_because(key, error.what());
    }
}

IconFunction read_entry_icon(const content::LayeredTable& table) {
    const std::string name = table.text("icon");
    if (name == "eye") {
        const float fear = static_cast<float>(table.hundredths("fear", {0, 1})) / 100.0F;
        return [fear](const Pen& pen) { draw_eye(pen, fear); };
    }
    const Icon* const found = icon_library().find(name);
    if (found == nullptr) table.refuse("icon", "the name of a file in assets/icons, or of a folder in assets/items");
    return *found;
}

template <typename Row>
const Row* row_named(const std::vector<Row>& rows, std::string_view name) {
    const auto found = std::ranges::find(rows, name, &Row::name);
    return found == rows.end() ? nullptr : &*found;
}

template <typename Row>
void add_or_replace(std::vector<Row>& rows, Row row) {
    std::erase_if(rows, [&](const Row& earlier) { return earlier.name == row.name; });
    rows.push_back(std::move(row));
}

template <typename Row>
std::vector<std::string_view> names_of_rows(const std::vector<Row>& rows) {
    std::vector<std::string_view> names;
    names.reserve(rows.size());
    for (const Row& row : rows) names.emplace_back(row.name);
    return names;
}

// Each `known` is the parts of the situation that there will be to ask about.
class HelpReader {
public:
    void read_definitions(const content::LayeredTable& table) {
        for (const std::string& name : table.keys()) {
            if (find_query(name) != nullptr || find_collection(name) != nullptr)
                table.refuse_because(name, "that name is taken. Choose another.");
            if (table.is_text(name)) {
                definitions_[name] = expression(table, name, kAllParts);
                continue;
            }
            const Wording said = wording(table.required_table(name), kAllParts);
            definitions_[name] = {
                [said](const Situation& now) -> Answer { return said.say(now).value_or(Hint{}).text; },
                said.requirements};
        }
    }

    HintRule hint(const std::string& name, const content::LayeredTable& table) const {
        HintRule rule{.name = name,
                      .urgency = table.choice<Urgency>("urgency", kUrgencyNames),
                      .turns = table.number("turns", kAnyHintTurns)};
        if (table.has("due")) rule.due = expression(table, "due", kPartsOfTrigger);
        if (table.has("followed")) rule.followed = expression(table, "followed", kPartsOfTrigger);
        table.update("screen", rule.screen, kHintScreenNames);
        table.update("in_chase", rule.in_chase);
        rule.wording = wording(table, kPartsOfDisplay);
        return rule;
    }

    NoteRule note(const std::string& name, const content::LayeredTable& table) const {
        if (name.size() > kLongestSavedName) table.refuse_because("due", "the note's name is too long for a save.");
        NoteRule rule{.name = name, .due = expression(table, "due", kPartsOfTrigger | kKindPart | kCreaturePart)};
        table.update("gives_name", rule.gives_name);
        rule.wording = wording(table, kKindPart);
        return rule;
    }

    Topic topic(const std::string& name, const content::LayeredTable& table) const {
        Topic read{
            .name = name,
            .heading = words(table, "heading", kModeOnly),
            .entries_per_page = table.number_or("entries_per_page", kAnyEntriesPerPage, kAnyEntriesPerPage.most)};
        table.update("summary", read.is_summary);
        for (const content::LayeredTable& each : table.tables("entries")) {
            read.entries.push_back(entry(each));
            each.refuse_unread_keys({});
        }
        return read;
    }

private:
    TopicEntry entry(const content::LayeredTable& table) const {
        TopicEntry read;
        Parts known = kModeOnly;
        read.each = search(table, "each", known);
        read.wording = wording(table, known);
        if (read.wording.about) known |= read.wording.about->collection->provides;
        if (table.has("caption")) read.caption = words(table, "caption", known);
        if (table.has("icon") || known == kModeOnly) read.icon = read_entry_icon(table);
        return read;
    }

    Wording wording(const content::LayeredTable& table, Parts known) const {
        Wording read;
        read.about = search(table, "about", known);
        if (table.has("when")) read.when = expression(table, "when", known);
        if (table.has("keys"))
            for (const std::string& key : table.texts("keys")) read.keys.push_back(parsed(table, "keys", key, known));

        // Without any of the other three, it is `words` that is missing.
        constexpr auto kSources = std::to_array<std::string_view>({"cases", "sentences", "value"});
        const auto other = std::ranges::find_if(kSources, [&](std::string_view key) { return table.has(key); });
        const std::string_view source = other == kSources.end() ? "words" : *other;
        if (source == "cases") read.cases = wordings(table, source, known);
        if (source == "sentences") read.sentences = wordings(table, source, known);
        if (source == "value") read.text = expression(table, source, known);
        if (source == "words") read.text = words(table, source, known);
        read.requirements = at_key(table, source, [&] { return requirements_of(read); });
        return read;
    }

    std::vector<Wording> wordings(const content::LayeredTable& table, std::string_view key, Parts known) const {
        std::vector<Wording> read;
        for (const content::LayeredTable& each : table.tables(key)) {
            read.push_back(wording(each, known));
            each.refuse_unread_keys({});
        }
        return read;
    }

    static Requirements requirements_of(const Wording& read) {
        Requirements all = read.when.requirements;
        if (read.text) all.add(read.text->requirements);
        for (const Expression& key : read.keys) all.add(key.requirements);
        for (const Wording& alternative : read.cases) all.add(alternative.requirements);
        for (const Wording& sentence : read.sentences) all.add(sentence.requirements);
        return read.about ? read.about->requirements(all) : all;
    }

    // Adds what it provides to `known`.
    std::optional<Search> search(const content::LayeredTable& table, std::string_view key, Parts& known) const {
        if (!table.has(key)) return std::nullopt;
        return at_key(table, key, [&] {
            Search read = parse_search(table.text(key), definitions_);
            check_known(read.requirements(), known);
            known |= read.collection->provides;
            return read;
        });
    }

    Expression words(const content::LayeredTable& table, std::string_view key, Parts known) const {
        const std::optional<Expression> count =
            table.has("count") ? std::optional(expression(table, "count", known)) : std::nullopt;
        return at_key(table, key, [&] {
            Expression read = words_expression(table.text(key), count, definitions_);
            check_known(read.requirements, known);
            return read;
        });
    }

    Expression expression(const content::LayeredTable& table, std::string_view key, Parts known) const {
        return parsed(table, key, table.text(key), known);
    }

    Expression parsed(const content::LayeredTable& table, std::string_view key, const std::string& text,
                      Parts known) const {
        return at_key(table, key, [&] {
            Expression read = parse_expression(text, definitions_);
            check_known(read.requirements, known);
            return read;
        });
    }

    Definitions definitions_;
};

std::vector<std::filesystem::path> help_paths() {
    std::vector<std::filesystem::path> paths;
    for (const std::filesystem::path& folder : platform::data_folders())
        for (const std::filesystem::path& path : files::list_files(folder / "assets/help", ".toml"))
            paths.push_back(path);
    return paths;
}

}  // namespace

const HintRule* HelpData::hint(std::string_view name) const { return row_named(hints, name); }

const NoteRule* HelpData::note(std::string_view name) const { return row_named(notes, name); }

const Topic* HelpData::topic(std::string_view name) const { return row_named(topics, name); }

HelpData read_help_data(const std::vector<std::filesystem::path>& paths) {
    HelpReader reader;
    HelpData data;
    for (const std::filesystem::path& path : paths) {
        const content::LayeredTable file = content::LayeredTable::read(path);
        reader.read_definitions(file.table("define"));
        const content::LayeredTable hints = file.table("hint");
        for (const std::string& name : hints.keys())
            add_or_replace(data.hints, reader.hint(name, hints.required_table(name)));
        const content::LayeredTable notes = file.table("note");
        for (const std::string& name : notes.keys())
            add_or_replace(data.notes, reader.note(name, notes.required_table(name)));
        const content::LayeredTable topics = file.table("topic");
        for (const std::string& name : topics.keys())
            add_or_replace(data.topics, reader.topic(name, topics.required_table(name)));
        file.refuse_unread_keys({});
    }
    return data;
}

const HelpData& help_data() {
    static const HelpData data = read_help_data(help_paths());
    return data;
}

files::NameList hint_names() {
    static const std::vector<std::string_view> names = names_of_rows(help_data().hints);
    return names;
}

files::NameList topic_names() {
    static const std::vector<std::string_view> names = names_of_rows(help_data().topics);
    return names;
}

}  // namespace shadowlight::ui
