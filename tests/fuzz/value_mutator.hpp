// Changing bytes at random nearly always breaks a JSON document. This changes one value, and leaves it well formed.
// A target that includes it has it as its mutator.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <random>
#include <string>
#include <string_view>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

namespace shadowlight {

inline void change_one_value(std::string& text, std::minstd_rand& random) {
    constexpr std::string_view kDigits = "0123456789";
    constexpr std::array kNumbers{"0", "1", "2", "3", "-1", "7", "100", "360", "2047", "9999", "1000000", "2147483647"};
    constexpr std::array<std::array<std::string_view, 2>, 8> kSwaps{{{"false", "true"},
                                                                     {"true", "false"},
                                                                     {"null", "0"},
                                                                     {"null", "\"1,1\""},
                                                                     {"idle", "hunting"},
                                                                     {".", "#"},
                                                                     {"#", "."},
                                                                     {".", "^"}}};
    const std::size_t from = random() % text.size();
    if (random() % 3 == 0) {
        const auto& [before, after] = kSwaps[random() % kSwaps.size()];
        if (const std::size_t at = text.find(before, from); at != std::string::npos)
            text.replace(at, before.size(), after);
    } else if (random() % 6 == 0) {
        const std::size_t line = text.find('\n', from);
        if (line != std::string::npos) text.erase(line, text.find('\n', line + 1) - line);
    } else if (const std::size_t at = text.find_first_of(kDigits, from); at != std::string::npos) {
        text.replace(at, text.find_first_not_of(kDigits, at) - at, kNumbers[random() % kNumbers.size()]);
    }
}

}  // namespace shadowlight

// NOLINTNEXTLINE(readability-identifier-naming,misc-definitions-in-headers): libFuzzer's name
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t most, unsigned seed) {
    std::minstd_rand random(seed);
    if (size == 0 || random() % 4 == 0) return LLVMFuzzerMutate(data, size, most);
    std::string text(data, data + size);
    shadowlight::change_one_value(text, random);
    return std::copy_n(text.begin(), std::min(text.size(), most), data) - data;
}
