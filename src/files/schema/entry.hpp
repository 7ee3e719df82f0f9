// One function, `describe(Entry&, Type&)`, declares a type's fields and their bounds. JSON (schema/json), TOML
// (content/layered_table) and the hash (schema/hash) all follow from it.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "files/file_io.hpp"
#include "files/names.hpp"
#include "grid/random.hpp"

namespace shadowlight::files {

// A place in a document that is being written, read or hashed. In reading, a value that is missing is left as it was,
// and one that is out of bounds throws FileError. Otherwise no value is changed.
class Entry {
public:
    enum class Use : std::uint8_t {
        Write,
        Read,
        ReadAuthored,  // from a file that a person has written
        Hash,
    };
    using Description = std::function<void(Entry&)>;

    explicit Entry(Use use) : use_(use) {}
    Entry(const Entry&) = delete;
    Entry& operator=(const Entry&) = delete;
    virtual ~Entry() = default;

    bool is_reading() const { return use_ == Use::Read || use_ == Use::ReadAuthored; }
    bool is_authored() const { return use_ == Use::ReadAuthored; }
    bool is_hashing() const { return use_ == Use::Hash; }

    // Each passes `limits` on to the value's own `describe`.
    template <typename Value, typename... Limits>
    void field(std::string_view name, Value& value, const Limits&... limits) {
        group(name, [&](Entry& entry) { describe(entry, value, limits...); });
    }

    // A field that an author must give.
    template <typename Value, typename... Limits>
    void required(std::string_view name, Value& value, const Limits&... limits) {
        if (is_authored() && !has(name)) group(name, [](Entry& entry) { entry.refuse("is missing. Add it"); });
        field(name, value, limits...);
    }

    // A field that no author gives, since it is worked out from the others.
    template <typename Value, typename... Limits>
    void derived(std::string_view name, Value& value, const Limits&... limits) {
        if (!is_authored()) field(name, value, limits...);
    }

    // A table of fields that has no struct of its own.
    template <typename Fields>
    void group(std::string_view name, Fields fields) {
        member(name, std::ref(fields));
    }

    template <typename List, typename... Limits>
    void elements(List& list, const Limits&... limits) {
        for (std::size_t index = 0; index < list.size(); ++index) {
            const auto one = [&](Entry& entry) { describe(entry, list[index], limits...); };
            element(index, std::cref(one));
        }
    }

    void require(bool holds, std::string_view problem) const {
        if (is_reading() && !holds) refuse(problem);
    }

    // What the document has here. All are false or empty unless it is being read.
    virtual bool is_blank() const { return false; }
    virtual bool is_text() const { return false; }
    virtual bool is_list() const { return false; }
    virtual bool has(std::string_view /*name*/) const { return false; }
    virtual std::vector<std::string> names() const { return {}; }

    // Makes this a list of `length` elements or, in reading, finds how many it has.
    virtual std::size_t list(std::size_t length, std::size_t longest) = 0;
    virtual void element(std::size_t index, const Description& description) = 0;
    virtual void number(int& value, Range allowed) = 0;
    virtual void hundredths(int& value, Range allowed) = 0;  // of a number within `allowed` that may have decimals
    virtual void flag(bool& value) = 0;
    virtual void text(std::string& value, std::size_t longest) = 0;

    // `problem` goes on from the name of the place: "is too long".
    [[noreturn]] void refuse(std::string_view problem) const { throw error(problem); }
    // What is here can only have come from a later version of the game.
    virtual void refuse_as_newer(std::string_view evidence) const { refuse(evidence); }

protected:
    virtual void member(std::string_view name, const Description& description) = 0;
    virtual FileError error(std::string_view problem) const { return FileError(std::string(problem)); }

private:
    Use use_;
};

// The most elements in a list, or bytes in a text.
struct AtMost {
    std::size_t count = 0;
};

// What to tell of a number that is not one of these.
std::string whole_number_within(Range allowed);
std::string number_within(Range allowed);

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
    if (entry.is_reading()) value = static_cast<Enum>(index);
}

template <typename Value, typename... Limits>
void describe(Entry& entry, std::optional<Value>& value, const Limits&... limits) {
    if (entry.is_reading()) value = entry.is_blank() ? std::nullopt : std::optional(Value{});
    if (bool is_there = value.has_value(); entry.is_hashing()) entry.flag(is_there);
    if (value) describe(entry, *value, limits...);
}

template <typename Value, typename... Limits>
void describe(Entry& entry, std::vector<Value>& list, AtMost elements, const Limits&... limits) {
    const std::size_t length = entry.list(list.size(), elements.count);
    if (entry.is_reading()) list.resize(length);
    entry.elements(list, limits...);
}

// A shorter list leaves the rest as they were, so that the enumeration which indexes it can grow.
template <typename Value, std::size_t Length, typename... Limits>
void describe(Entry& entry, std::array<Value, Length>& list, const Limits&... limits) {
    std::span<Value> present(list.data(), entry.list(Length, Length));
    entry.elements(present, limits...);
}

}  // namespace shadowlight::files
