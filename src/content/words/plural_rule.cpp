#include "content/words/plural_rule.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "files/text.hpp"

namespace shadowlight::content {
namespace {

constexpr std::size_t kLongestPluralHeader = 500;  // which also limits how deep the parser goes
constexpr std::uint64_t kMostPluralForms = 10;

}  // namespace

// Precedence climbing over the part of C that gettext allows. Each step says whether it succeeded.
class PluralRule::Parser {
public:
    explicit Parser(std::string_view text) : text_(text) {}

    std::optional<PluralRule> rule() {
        const std::optional<std::uint64_t> forms = take("nplurals") && take("=") ? take_constant() : std::nullopt;
        if (!forms || *forms == 0 || *forms > kMostPluralForms) return std::nullopt;
        if (!(take(";") && take("plural") && take("=") && conditional())) return std::nullopt;
        take(";");
        if (!text_.empty()) return std::nullopt;
        rule_.form_count_ = static_cast<std::size_t>(*forms);
        return rule_;
    }

private:
    struct Operator {
        std::string_view symbol;
        int precedence = 0;
        Operation operation = Operation::Or;
    };

    bool conditional() {
        if (!binary(0)) return false;
        return !take("?") || (conditional() && take(":") && conditional() && emit(Operation::Choose));
    }

    bool binary(int least_precedence) {
        static constexpr auto kOperators = std::to_array<Operator>({
            {"||", 0, Operation::Or},
            {"&&", 1, Operation::And},
            {"==", 2, Operation::Equal},
            {"!=", 2, Operation::Unequal},
            {"<=", 3, Operation::AtMost},
            {">=", 3, Operation::AtLeast},
            {"<", 3, Operation::Less},
            {">", 3, Operation::Greater},
            {"+", 4, Operation::Add},
            {"-", 4, Operation::Subtract},
            {"*", 5, Operation::Multiply},
            {"/", 5, Operation::Divide},
            {"%", 5, Operation::Remainder},
        });
        if (!operand()) return false;
        while (true) {
            const auto next = std::ranges::find_if(kOperators, [&](const Operator& candidate) {
                return candidate.precedence >= least_precedence && take(candidate.symbol);
            });
            if (next == kOperators.end()) return true;
            if (!binary(next->precedence + 1)) return false;
            emit(next->operation);
        }
    }

    bool operand() {
        if (take("(")) return conditional() && take(")");
        if (take("!")) return operand() && emit(Operation::Not);
        if (take("n")) return emit(Operation::Number);
        const std::optional<std::uint64_t> constant = take_constant();
        return constant && emit(Operation::Constant, *constant);
    }

    bool take(std::string_view token) {
        text_ = files::trim(text_);
        if (!text_.starts_with(token)) return false;
        text_.remove_prefix(token.size());
        return true;
    }

    std::optional<std::uint64_t> take_constant() {
        text_ = files::trim(text_);
        std::uint64_t constant = 0;
        const auto [end, error] = std::from_chars(text_.data(), text_.data() + text_.size(), constant);
        text_.remove_prefix(static_cast<std::size_t>(end - text_.data()));
        return error == std::errc() ? std::optional(constant) : std::nullopt;
    }

    bool emit(Operation operation, std::uint64_t constant = 0) {
        rule_.program_.push_back({operation, constant});
        return true;
    }

    std::string_view text_;
    PluralRule rule_;
};

std::optional<PluralRule> PluralRule::parse(std::string_view header) {
    return header.size() <= kLongestPluralHeader ? Parser(header).rule() : std::nullopt;
}

std::size_t PluralRule::form_for(std::uint64_t number) const {
    std::vector<std::uint64_t> stack;
    const auto pop = [&stack] {
        const std::uint64_t top = stack.back();
        stack.pop_back();
        return top;
    };
    for (const auto& [operation, constant] : program_) {
        if (operation == Operation::Constant || operation == Operation::Number) {
            stack.push_back(operation == Operation::Number ? number : constant);
        } else if (operation == Operation::Not) {
            stack.back() = stack.back() == 0 ? 1 : 0;
        } else if (operation == Operation::Choose) {
            const std::uint64_t otherwise = pop();
            const std::uint64_t then = pop();
            stack.back() = stack.back() != 0 ? then : otherwise;
        } else {
            const std::uint64_t right = pop();
            stack.back() = apply(operation, stack.back(), right);
        }
    }
    return stack.empty() ? 0 : static_cast<std::size_t>(std::min<std::uint64_t>(stack.back(), form_count_ - 1));
}

std::uint64_t PluralRule::apply(Operation operation, std::uint64_t left, std::uint64_t right) {
    switch (operation) {
        case Operation::Or: return left != 0 || right != 0;
        case Operation::And: return left != 0 && right != 0;
        case Operation::Equal: return left == right;
        case Operation::Unequal: return left != right;
        case Operation::AtMost: return left <= right;
        case Operation::AtLeast: return left >= right;
        case Operation::Less: return left < right;
        case Operation::Greater: return left > right;
        case Operation::Add: return left + right;
        case Operation::Subtract: return left - right;
        case Operation::Multiply: return left * right;
        case Operation::Divide: return right == 0 ? 0 : left / right;
        case Operation::Remainder: return right == 0 ? 0 : left % right;
        default: return 0;
    }
}

}  // namespace shadowlight::content
