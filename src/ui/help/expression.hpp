// The conditions and values of assets/help, such as `has_light and seen(name == 'shadow')`.
//
//     expression = all {"or" all}
//     all        = test {"and" test}
//     test       = "not" test | value [("==" | "!=" | "<" | "<=" | ">" | ">=") value]
//     value      = number | 'text' | "(" expression ")" | definition | query ["(" name ")"] | search
//     search     = collection ["(" expression ")"]
#pragma once

#include <functional>
#include <map>
#include <stdexcept>

#include "ui/help/queries.hpp"

namespace shadowlight::ui {

// What it takes to evaluate something, which is known as soon as that is read.
struct Requirements {
    Parts needs = kModeOnly;
    int steps = 1;  // roughly

    // Throws ExpressionError if that makes too many steps.
    void add(const Requirements& more);
};

struct Expression {
    std::function<Answer(const Situation&)> evaluate;
    Requirements requirements;

    // Anything holds but 0 and empty text.
    bool holds(const Situation& now) const;
};

Expression constant(Answer answer);

// The members of a collection that pass a test. In an expression it stands for their number.
struct Search {
    const Collection* collection = nullptr;
    Expression test = constant(1);

    std::vector<Situation> matches(const Situation& now) const;
    // Of searching, and of then doing something with each match.
    Requirements requirements(Requirements of_each = {}) const;
};

using Definitions = std::map<std::string, Expression, std::less<>>;

// Its message gives the cure.
struct ExpressionError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// Both throw ExpressionError.
Expression parse_expression(std::string_view text, const Definitions& definitions);
Search parse_search(std::string_view text, const Definitions& definitions);

}  // namespace shadowlight::ui
