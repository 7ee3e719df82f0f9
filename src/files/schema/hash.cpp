#include "files/schema/hash.hpp"

#include <fmt/format.h>

#include <charconv>

#include "files/schema/world_fields.hpp"

namespace shadowlight::files {
namespace {

constexpr std::size_t kHexDigits = 16;

class Hasher final : public Entry {
public:
    Hasher() : Entry(Use::Hash) {}

    std::uint64_t value() const { return value_; }

    std::size_t list(std::size_t length, std::size_t /*longest*/) override {
        add(length);
        return length;
    }
    void element(std::size_t /*index*/, const Description& description) override { description(*this); }
    void number(int& value, Range /*allowed*/) override { add(static_cast<std::uint64_t>(value)); }
    void hundredths(int& value, Range allowed) override { number(value, allowed); }
    void flag(bool& value) override { add(value ? 1 : 0); }

    // Eight bytes at a time, since most of a world is its grids.
    void text(std::string& value, std::size_t /*longest*/) override {
        std::uint64_t word = 0;
        std::size_t bytes = 0;
        for (const char byte : value) {
            word = word << 8U | static_cast<unsigned char>(byte);
            if (++bytes % sizeof(word) == 0) add(word);
        }
        add(word);
        add(bytes);
    }

private:
    void member(std::string_view /*name*/, const Description& description) override { description(*this); }
    void add(std::uint64_t number) { value_ = Random(value_ ^ number).next(); }

    std::uint64_t value_ = 0;
};

}  // namespace

std::uint64_t hash_of(const rules::World& world) {
    Hasher hasher;
    describe(hasher, const_cast<rules::World&>(world));  // only reading changes what is described
    return hasher.value();
}

std::uint64_t checksum_of(std::string_view bytes) {
    std::uint64_t sum = 0xcbf29ce484222325ULL;
    for (const char byte : bytes) sum = (sum ^ static_cast<unsigned char>(byte)) * 0x100000001b3ULL;
    return sum;
}

std::string to_hex(std::uint64_t value) { return fmt::format("{:016x}", value); }

std::optional<std::uint64_t> from_hex(std::string_view digits) {
    std::uint64_t value = 0;
    const char* end = digits.data() + digits.size();
    if (digits.size() != kHexDigits || std::from_chars(digits.data(), end, value, 16).ptr != end) return std::nullopt;
    return value;
}

}  // namespace shadowlight::files
