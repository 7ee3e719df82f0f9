// Which plural form a language uses for a number.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace shadowlight::content {

class PluralRule {
public:
    // From the value of a PO file's Plural-Forms header, "nplurals=2; plural=(n != 1);". Nothing if it is not one.
    static std::optional<PluralRule> parse(std::string_view header);

    std::size_t form_count() const { return form_count_; }
    // Less than form_count().
    std::size_t form_for(std::uint64_t number) const;

private:
    class Parser;

    enum class Operation {
        Constant,
        Number,
        Not,
        Choose,
        Or,
        And,
        Equal,
        Unequal,
        AtMost,
        AtLeast,
        Less,
        Greater,
        Add,
        Subtract,
        Multiply,
        Divide,
        Remainder
    };

    struct Instruction {
        Operation operation = Operation::Constant;
        std::uint64_t constant = 0;
    };

    static std::uint64_t apply(Operation operation, std::uint64_t left, std::uint64_t right);

    std::size_t form_count_ = 1;
    std::vector<Instruction> program_;  // in postfix order
};

}  // namespace shadowlight::content
