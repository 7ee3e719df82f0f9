// JSON documents in which one function, `describe(Entry&, Type&)`, both writes a type and reads it.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include <array>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "files/names.hpp"

namespace shadowlight::files {

inline constexpr int kDeepestDocument = 16;
inline constexpr std::size_t kMostValuesInDocument = 24'000'000;

// A place in a document that is being written or read. In reading, a value that is missing is left as it was, and one
// that is out of bounds throws FileError. A field that nothing describes throws NewerFileError.
class Entry {
public:
    using Description = std::function<void(Entry&)>;

    static std::string write(const Description& description);
    // `text` begins on the file's line `first_line`. `advice` ends every message.
    static void read(std::string_view text, const std::filesystem::path& path, int first_line, std::string_view advice,
                     const Description& description);

    bool is_reading() const { return source_ != nullptr; }
    // In reading: whether the document has no value here.
    bool is_blank() const;

    // Each passes `limits` on to the value's own `describe`.
    template <typename Value, typename... Limits>
    void field(std::string_view name, Value& value, const Limits&... limits) {
        Entry entry = member(name);
        describe(entry, value, limits...);
        entry.refuse_unknown_fields();
    }

    template <typename List, typename... Limits>
    void elements(List& list, const Limits&... limits) {
        for (std::size_t index = 0; index < list.size(); ++index) {
            Entry entry = element(index);
            describe(entry, list[index], limits...);
            entry.refuse_unknown_fields();
        }
    }

    // Makes this a list of `length` elements or, in reading, finds how many it has.
    std::size_t list(std::size_t length, std::size_t longest);

    void number(int& value, Range allowed);
    void flag(bool& value);
    void text(std::string& value, std::size_t longest);

    // `problem` goes on from the name of the place: "is too long".
    [[noreturn]] void refuse(std::string_view problem) const;
    [[noreturn]] void refuse_as_newer(std::string_view evidence) const;
    void require(bool holds, std::string_view problem) const {
        if (is_reading() && !holds) refuse(problem);
    }

private:
    struct Source {
        const std::filesystem::path& path;
        std::string_view advice;
    };

    Entry(nlohmann::json* node, const Source* source, const Entry* parent = nullptr, std::string_view name = {},
          std::size_t index = 0)
        : node_(node), source_(source), parent_(parent), name_(name), index_(index) {}

    Entry member(std::string_view name);
    Entry element(std::size_t index);
    void refuse_unknown_fields() const;
    std::string place() const;

    nlohmann::json* node_;  // null if it is missing
    const Source* source_;  // null in writing
    const Entry* parent_;
    std::string_view name_;  // empty in a list
    std::size_t index_;
    std::vector<std::string_view> described_;
};

// The most elements in a list, or bytes in a text.
struct AtMost {
    std::size_t count = 0;
};

// FNV-1a, under which no change to one byte goes unnoticed.
std::uint64_t checksum_of(std::string_view bytes);

// Sixteen digits.
std::string to_hex(std::uint64_t value);
std::optional<std::uint64_t> from_hex(std::string_view digits);

inline void describe(Entry& entry, int& value, Range allowed) { entry.number(value, allowed); }
inline void describe(Entry& entry, bool& value) { entry.flag(value); }
inline void describe(Entry& entry, std::string& value, AtMost bytes) { entry.text(value, bytes.count); }
void describe(Entry& entry, char& sign);
void describe(Entry& entry, std::uint64_t& value);  // in quotes: other programs would round so long a number
void describe_choice(Entry& entry, std::size_t& index, NameList names);

template <typename Enum>
requires std::is_enum_v<Enum>
void describe(Entry& entry, Enum& value, NameList names) {
    auto index = static_cast<std::size_t>(value);
    describe_choice(entry, index, names);
    value = static_cast<Enum>(index);
}

template <typename Value, typename... Limits>
void describe(Entry& entry, std::optional<Value>& value, const Limits&... limits) {
    if (entry.is_reading()) value = entry.is_blank() ? std::nullopt : std::optional(Value{});
    if (value) describe(entry, *value, limits...);
}

template <typename Value, typename... Limits>
void describe(Entry& entry, std::vector<Value>& list, AtMost elements, const Limits&... limits) {
    list.resize(entry.list(list.size(), elements.count));
    entry.elements(list, limits...);
}

// A shorter list leaves the rest as they were, so that the enumeration which indexes it can grow.
template <typename Value, std::size_t Length, typename... Limits>
void describe(Entry& entry, std::array<Value, Length>& list, const Limits&... limits) {
    std::span<Value> present(list.data(), entry.list(Length, Length));
    entry.elements(present, limits...);
}

}  // namespace shadowlight::files
