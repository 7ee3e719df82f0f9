// What is said, and how that depends on the situation.
#pragma once

#include <optional>

#include "ui/help/expression.hpp"

namespace shadowlight::ui {

struct Hint {
    std::vector<std::string> keys;  // the text opens with what they do
    std::string text;
};

// Says its `text`; or else the first of its `cases` that applies; or else all of its `sentences` that do.
struct Wording {
    std::optional<Search> about;  // it is about the first match, and does not apply without one
    Expression when = constant(1);
    std::optional<Expression> text;
    std::vector<Wording> cases;
    std::vector<Wording> sentences;
    std::vector<Expression> keys;  // come before those of its cases or sentences
    Requirements requirements;     // of all these

    // The situation, with what it is about in question. Nothing if it does not apply.
    std::optional<Situation> applied_to(const Situation& now) const;
    std::optional<Hint> say(const Situation& now) const;
};

std::string text_of(const Answer& answer);

// The words for a key, in the mode's own wording if it has any, and with a capital. Each placeholder is filled by the
// query or definition of its name, but for {count}. Throws ExpressionError.
Expression words_expression(const std::string& key, const std::optional<Expression>& count,
                            const Definitions& definitions);

}  // namespace shadowlight::ui
