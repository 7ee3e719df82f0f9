#include "content/words/catalogue.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <stdexcept>

#include "files/file_io.hpp"

namespace shadowlight::content {
namespace {

constexpr std::string_view kEnglish = "en";
constexpr std::string_view kCountArgument = "count";

bool is_placeholder_name(std::string_view name) {
    return !name.empty() && name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == std::string_view::npos;
}

}  // namespace

Message::Message(const PoEntry& entry, std::shared_ptr<const Source> source)
    : source_(std::move(source)), line_(entry.line), is_plural_(entry.is_plural) {
    for (const std::string& form : entry.forms) forms_.push_back(split(form));
}

const std::string& Message::text() const {
    if (is_plural_ || forms_.front().size() > 1) refuse("the game fills in nothing here. Write plain text.");
    return forms_.front().front().text;
}

std::string Message::format(const Arguments& arguments) const {
    std::size_t form = 0;
    if (is_plural_) {
        const std::optional<std::int64_t> count = argument_named(kCountArgument, arguments).number;
        if (!count) refuse("the game counts nothing here. Write one msgstr, without plural forms.");
        const auto bits = static_cast<std::uint64_t>(*count);
        form = source_->plural_rule.form_for(*count < 0 ? 0 - bits : bits);
    }
    std::string text;
    for (const Piece& piece : forms_[form]) {
        text += piece.text;
        if (!piece.placeholder.empty()) text += argument_named(piece.placeholder, arguments).text;
    }
    return text;
}

std::set<std::string> Message::argument_names() const {
    std::set<std::string> names;
    if (is_plural_) names.emplace(kCountArgument);
    for (const Form& form : forms_)
        for (const Piece& piece : form)
            if (!piece.placeholder.empty()) names.insert(piece.placeholder);
    return names;
}

void Message::refuse(const std::string& problem) const { throw files::FileError(source_->path, line_, problem); }

Message::Form Message::split(std::string_view text) const {
    Form form(1);
    while (!text.empty()) {
        if (text.starts_with("{{") || text.starts_with("}}")) {
            form.back().text += text.front();
            text.remove_prefix(2);
        } else if (text.starts_with('{') || text.starts_with('}')) {
            const std::size_t end = text.find('}');
            if (end == 0 || end == std::string_view::npos || !is_placeholder_name(text.substr(1, end - 1)))
                refuse("a brace here is not part of a {placeholder}. Write {{ or }} for the brace itself.");
            form.back().placeholder = text.substr(1, end - 1);
            form.emplace_back();
            text.remove_prefix(end + 1);
        } else {
            form.back().text += text.front();
            text.remove_prefix(1);
        }
    }
    return form;
}

const Argument& Message::argument_named(std::string_view name, const Arguments& arguments) const {
    const auto argument = std::ranges::find(arguments, name, &Argument::name);
    if (argument == arguments.end()) refuse(fmt::format("the game has no {{{}}} to fill in here. Remove it.", name));
    return *argument;
}

Catalogue::Catalogue(const std::vector<std::filesystem::path>& data_folders,
                     const std::vector<std::string>& languages) {
    std::vector<std::string> reading_order(languages.begin(), std::ranges::find(languages, kEnglish));
    reading_order.emplace_back(kEnglish);
    std::ranges::reverse(reading_order);
    int origin = 0;
    for (const std::string& language : reading_order)
        for (const std::filesystem::path& data : data_folders) add_origin(data, language, ++origin);
}

const Message* Catalogue::find(std::string_view context, std::string_view key) const {
    const auto entry = entries_.find(key);
    if (entry == entries_.end()) return nullptr;
    const auto& messages = entry->second.by_context;
    auto message = messages.find(context);
    if (message == messages.end()) message = messages.find(std::string_view());
    return message == messages.end() ? nullptr : &message->second;
}

const Message& Catalogue::at(std::string_view context, std::string_view key) const {
    if (const Message* message = find(context, key)) return *message;
    throw std::runtime_error(
        fmt::format("there are no words for \"{}\". Add that msgid to a PO file in assets/words/{}.", key, kEnglish));
}

std::vector<std::string> Catalogue::argument_names(std::string_view key) const {
    const auto entry = entries_.find(key);
    if (entry == entries_.end()) return {};
    return {entry->second.argument_names.begin(), entry->second.argument_names.end()};
}

bool Catalogue::has_own(std::string_view context, std::string_view key) const {
    const auto entry = entries_.find(key);
    return entry != entries_.end() && entry->second.by_context.contains(context);
}

void Catalogue::add_origin(const std::filesystem::path& data, const std::string& language, int origin) {
    for (const std::filesystem::path& file : files::list_files(data / "assets/words" / language, ".po"))
        add_file(file, {}, origin);
    for (const char* group : {"assets/creatures", "assets/items"}) {
        for (const std::filesystem::path& folder : files::list_folders(data / group)) {
            const std::filesystem::path file = folder / (language + ".po");
            if (std::filesystem::exists(file)) add_file(file, folder.filename().string(), origin);
        }
    }
}

void Catalogue::add_file(const std::filesystem::path& path, const std::string& default_context, int origin) {
    const PoFile file = read_po_file(path);
    const auto source = std::make_shared<const Message::Source>(Message::Source{path, file.plural_rule});
    for (const PoEntry& read : file.entries) {
        Message message(read, source);
        Entry& entry = entries_[read.key];
        if (entry.by_context.empty()) entry.first_origin = origin;
        for (const std::string& name : message.argument_names()) {
            if (entry.first_origin == origin) entry.argument_names.insert(name);
            if (entry.argument_names.contains(name)) continue;
            message.refuse(entry.argument_names.empty()
                               ? fmt::format("\"{}\" has no {{{}}}. Write plain text.", read.key, name)
                               : fmt::format("\"{}\" has no {{{}}}. Use only {{{}}}.", read.key, name,
                                             fmt::join(entry.argument_names, "}, {")));
        }
        entry.by_context.insert_or_assign(read.context.empty() ? default_context : read.context, std::move(message));
    }
}

}  // namespace shadowlight::content
