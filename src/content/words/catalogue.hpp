// The messages of one language, with English for those that it lacks.
#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "content/words/po_file.hpp"
#include "content/words/words.hpp"

namespace shadowlight::content {

// An entry of a PO file, split at its {placeholders}. {{ and }} stand for the braces themselves.
// Its functions throw a FileError that names the entry's line.
class Message {
public:
    struct Source {
        std::filesystem::path path;
        PluralRule plural_rule;
    };

    Message(const PoEntry& entry, std::shared_ptr<const Source> source);

    // Of a message that needs no arguments.
    const std::string& text() const;
    std::string format(const Arguments& arguments) const;
    // The arguments that it needs: its placeholders, and "count" if it has plural forms.
    std::set<std::string> argument_names() const;

    [[noreturn]] void refuse(const std::string& problem) const;

private:
    struct Piece {
        std::string text;
        std::string placeholder;  // follows the text; empty in the last piece
    };
    using Form = std::vector<Piece>;

    Form split(std::string_view text) const;
    const Argument& argument_named(std::string_view name, const Arguments& arguments) const;

    std::shared_ptr<const Source> source_;
    int line_;
    bool is_plural_;
    std::vector<Form> forms_;
};

class Catalogue {
public:
    // Reads assets/words/LANGUAGE/*.po in each data folder, and LANGUAGE.po in the folder of each creature and item,
    // whose name is the context of its entries. A later data folder overrides an earlier one, and an earlier language
    // a later one; English comes last unless it is listed. Throws FileError.
    Catalogue(const std::vector<std::filesystem::path>& data_folders, const std::vector<std::string>& languages);

    // Under the context, or else under none. Null if it is in neither.
    const Message* find(std::string_view context, std::string_view key) const;
    // Likewise, but throws.
    const Message& at(std::string_view context, std::string_view key) const;
    // Under that very context.
    bool has_own(std::string_view context, std::string_view key) const;
    // Of all the key's messages.
    std::vector<std::string> argument_names(std::string_view key) const;

private:
    struct Entry {
        std::map<std::string, Message, std::less<>> by_context;
        std::set<std::string> argument_names;  // all that the origin which first had the key uses
        int first_origin = 0;
    };

    // An origin is one language of one data folder.
    void add_origin(const std::filesystem::path& data, const std::string& language, int origin);
    void add_file(const std::filesystem::path& path, const std::string& default_context, int origin);

    std::map<std::string, Entry, std::less<>> entries_;
};

}  // namespace shadowlight::content
