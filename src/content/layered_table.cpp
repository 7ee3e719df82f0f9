#include "content/layered_table.hpp"

#include <fmt/format.h>

#include <cmath>
#include <sstream>

#include "files/file_io.hpp"
#include "files/mode_limits.hpp"
#include "files/text.hpp"

namespace shadowlight::content {
namespace {

constexpr std::size_t kMaxTableBytes = std::size_t{1} << 20U;
constexpr int kMostDotsInTableLine = 100;

std::string read_table_text(const std::filesystem::path& path) {
    std::string text = files::read_text(path, kMaxTableBytes);
    std::istringstream lines(text);
    std::string line;
    for (int number = 1; std::getline(lines, line); ++number) {
        if (files::dots_in(line) > kMostDotsInTableLine)
            throw files::FileError(
                path, number, fmt::format("this nests too deeply: a line may have {} dots.", kMostDotsInTableLine));
    }
    return text;
}

int line_of_node(const toml::node& node) { return static_cast<int>(node.source().begin.line); }

std::optional<int> number_within(const toml::node& node, Range allowed) {
    const std::optional<std::int64_t> value = node.value_exact<std::int64_t>();
    if (!value || *value < allowed.least || *value > allowed.most) return std::nullopt;
    return static_cast<int>(*value);
}

}  // namespace

LayeredTable LayeredTable::read(const std::filesystem::path& path) {
    LayeredTable table;
    try {
        table.document_ = std::make_shared<Document>(Document{path, toml::parse(read_table_text(path))});
    } catch (const toml::parse_error& error) {
        throw files::FileError(path, static_cast<int>(error.source().begin.line), std::string(error.description()));
    }
    table.layers_ = {&table.document_->root};
    return table;
}

LayeredTable LayeredTable::table(std::string_view key) const {
    LayeredTable inner;
    inner.document_ = document_;
    inner.prefix_ = fmt::format("{}{}.", prefix_, key);
    for (const toml::table* layer : layers_)
        if (const toml::table* found = layer->get_as<toml::table>(key)) inner.layers_.push_back(found);
    return inner;
}

LayeredTable LayeredTable::required_table(std::string_view key) const {
    if (!find(key).is_table()) refuse(key, "a table");
    return table(key);
}

LayeredTable LayeredTable::table(std::string_view key, std::string_view entry) const {
    LayeredTable inner = table(key);
    for (const toml::table* layer : std::exchange(inner.layers_, {})) {
        inner.layers_.push_back(layer);
        if (const toml::table* found = layer->get_as<toml::table>(entry)) inner.layers_.push_back(found);
    }
    return inner;
}

std::vector<LayeredTable> LayeredTable::tables(std::string_view key) const {
    std::vector<LayeredTable> all;
    for (const toml::node& node : list(key)) {
        if (!node.is_table()) refuse(key, "a list of tables");
        all.push_back(table(key));
        all.back().layers_ = {node.as_table()};
    }
    return all;
}

LayeredTable LayeredTable::overridden_by(const LayeredTable& upper) const {
    LayeredTable both = *this;
    both.layers_.insert(both.layers_.end(), upper.layers_.begin(), upper.layers_.end());
    return both;
}

std::vector<std::string> LayeredTable::keys() const {
    std::vector<std::pair<int, std::string>> placed;
    for (const toml::table* layer : layers_)
        for (const auto& [key, node] : *layer) placed.emplace_back(line_of_node(node), key.str());
    std::ranges::sort(placed);
    std::vector<std::string> keys;
    for (const auto& [line, key] : placed)
        if (std::ranges::count(keys, key) == 0) keys.push_back(key);
    return keys;
}

bool LayeredTable::has(std::string_view key) const {
    return std::ranges::any_of(layers_, [&](const toml::table* layer) { return layer->contains(key); });
}

int LayeredTable::hundredths(std::string_view key, Range allowed) const {
    const std::optional<double> value = find(key).value<double>();
    const bool fits = value && *value >= allowed.least && *value <= allowed.most;
    if (!fits) refuse(key, fmt::format("a number from {} to {}", allowed.least, allowed.most));
    return static_cast<int>(std::lround(*value * 100));
}

int LayeredTable::number(std::string_view key, Range allowed) const {
    const std::optional<int> value = number_within(find(key), allowed);
    if (!value) refuse(key, fmt::format("a whole number from {} to {}", allowed.least, allowed.most));
    return *value;
}

Range LayeredTable::range(std::string_view key, Range allowed) const {
    if (const std::optional<int> both = number_within(find(key), allowed)) return {*both, *both};
    const toml::array none;
    const toml::array& ends = find(key).is_array() ? list(key) : none;
    const std::optional<int> least = ends.size() == 2 ? number_within(ends[0], allowed) : std::nullopt;
    const std::optional<int> most = least ? number_within(ends[1], {*least, allowed.most}) : std::nullopt;
    if (!least || !most)
        refuse(key, fmt::format("[least, most] or one number, from {} to {}", allowed.least, allowed.most));
    return {*least, *most};
}

bool LayeredTable::flag(std::string_view key) const {
    const std::optional<bool> value = find(key).value_exact<bool>();
    if (!value) refuse(key, "true or false");
    return *value;
}

std::string LayeredTable::text(std::string_view key) const {
    const std::optional<std::string> value = find(key).value_exact<std::string>();
    if (!value) refuse(key, "text in quotes");
    return *value;
}

std::vector<std::string> LayeredTable::texts(std::string_view key) const {
    std::vector<std::string> all;
    for (const toml::node& node : list(key)) {
        if (!node.is_string()) refuse(key, "a list of texts in quotes");
        all.push_back(node.value_or(std::string()));
    }
    return all;
}

void LayeredTable::update(std::string_view key, std::string& name, files::NameList known) const {
    if (has(key)) name = name_in(known, find(key), key);
}

void LayeredTable::update(std::string_view key, std::vector<std::string>& names, files::NameList known) const {
    if (!has(key)) return;
    if (list(key).size() > files::kMostDeclaredNames)
        refuse(key, fmt::format("a list of at most {} names", files::kMostDeclaredNames));
    names.clear();
    for (const toml::node& node : list(key)) {
        std::string name = name_in(known, node, key);
        if (std::ranges::count(names, name) > 0)
            throw files::FileError(document_->path, line_of_node(node),
                                   fmt::format("{}{} has '{}' twice. Take one out.", prefix_, key, name));
        names.push_back(std::move(name));
    }
}

void LayeredTable::refuse(std::string_view key, std::string_view must_be) const {
    throw files::FileError(document_->path, line_of_node(find(key)),
                           fmt::format("{}{} must be {}.", prefix_, key, must_be));
}

void LayeredTable::refuse_because(std::string_view key, std::string_view problem) const {
    throw files::FileError(document_->path, line_of_node(find(key)), fmt::format("{}{}: {}", prefix_, key, problem));
}

void LayeredTable::refuse_unread_keys(std::string_view except) const {
    for (const toml::table* layer : layers_) refuse_unread_in(*layer, except);
}

void LayeredTable::refuse_unread_in(const toml::table& table, std::string_view except) const {
    for (const auto& [key, node] : table) {
        if (key.str() == except) continue;
        if (const toml::table* inner = node.as_table()) {
            refuse_unread_in(*inner, {});
        } else if (!document_->read.contains(&node)) {
            throw files::FileError(document_->path, line_of_node(node),
                                   fmt::format("{} means nothing here. Check its spelling and its table.", key.str()));
        }
    }
}

const toml::node& LayeredTable::find(std::string_view key) const {
    const toml::node* uppermost = nullptr;
    for (const toml::table* layer : layers_) {
        if (const toml::node* node = layer->get(key)) {
            document_->read.insert(node);
            uppermost = node;
        }
    }
    if (uppermost != nullptr) return *uppermost;
    const int table_line = layers_.empty() ? 1 : std::max(1, line_of_node(*layers_.front()));
    throw files::FileError(document_->path, table_line, fmt::format("{}{} is missing. Add it.", prefix_, key));
}

const toml::array& LayeredTable::list(std::string_view key) const {
    const toml::array* array = find(key).as_array();
    if (array == nullptr) refuse(key, "a list in square brackets");
    return *array;
}

std::size_t LayeredTable::index_in(files::NameList names, const toml::node& node, std::string_view key) const {
    const std::optional<std::size_t> index = files::value_named<std::size_t>(names, node.value_or(std::string_view()));
    if (!index) refuse(key, files::one_of(names));
    return *index;
}

std::string LayeredTable::name_in(files::NameList known, const toml::node& node, std::string_view key) const {
    std::string name = node.value_or(std::string());
    if (name.empty() || name.size() > files::kLongestKindName)
        throw files::FileError(
            document_->path, line_of_node(node),
            fmt::format("{}{} needs a name in quotes, of 1 to {} bytes.", prefix_, key, files::kLongestKindName));
    if (!known.empty() && std::ranges::count(known, name) == 0)
        throw files::FileError(document_->path, line_of_node(node),
                               fmt::format("{}{} cannot have '{}'. Use {}.", prefix_, key, name, files::one_of(known)));
    return name;
}

}  // namespace shadowlight::content
