#include "ui/help/wording.hpp"

#include <fmt/format.h>

#include "content/words/words.hpp"
#include "files/unicode.hpp"

namespace shadowlight::ui {
namespace {

void append_sentence(Hint& whole, const Hint& sentence) {
    whole.keys.insert(whole.keys.end(), sentence.keys.begin(), sentence.keys.end());
    if (!whole.text.empty()) whole.text += ' ';
    whole.text += sentence.text;
}

struct Placeholder {
    std::string name;
    Expression value;

    content::Argument filled_in(const Situation& now) const {
        return std::visit([&](const auto& answer) { return content::Argument(name, answer); }, value.evaluate(now));
    }
};

Placeholder placeholder_named(const std::string& name, const std::string& key, const std::optional<Expression>& count,
                              const Definitions& definitions) {
    if (name == "count") {
        if (!count) throw ExpressionError(fmt::format("\"{}\" counts something. Say what, with count.", key));
        return {name, *count};
    }
    try {
        return {name, parse_expression(name, definitions)};
    } catch (const ExpressionError& error) {
        throw ExpressionError(fmt::format("in the words for \"{}\", {}", key, error.what()));
    }
}

}  // namespace

std::optional<Situation> Wording::applied_to(const Situation& now) const {
    const std::vector<Situation> subjects = about ? about->matches(now) : std::vector{now};
    if (subjects.empty() || !when.holds(subjects.front())) return std::nullopt;
    return subjects.front();
}

std::optional<Hint> Wording::say(const Situation& now) const {
    const std::optional<Situation> subject = applied_to(now);
    if (!subject) return std::nullopt;
    Hint said;
    for (const Expression& key : keys) said.keys.push_back(text_of(key.evaluate(*subject)));
    if (text) said.text = text_of(text->evaluate(*subject));
    for (const Wording& sentence : sentences)
        if (const std::optional<Hint> more = sentence.say(*subject)) append_sentence(said, *more);
    for (const Wording& alternative : cases) {
        const std::optional<Hint> chosen = alternative.say(*subject);
        if (!chosen) continue;
        append_sentence(said, *chosen);
        break;
    }
    if (said.text.empty()) return std::nullopt;
    return said;
}

std::string text_of(const Answer& answer) {
    const int* const number = std::get_if<int>(&answer);
    return number != nullptr ? std::to_string(*number) : std::get<std::string>(answer);
}

Expression words_expression(const std::string& key, const std::optional<Expression>& count,
                            const Definitions& definitions) {
    if (!content::has_words(key))
        throw ExpressionError(fmt::format("there are no words for \"{}\". Add that msgid in assets/words/en.", key));
    std::vector<Placeholder> placeholders;
    Requirements requirements;
    for (const std::string& name : content::argument_names(key)) {
        placeholders.push_back(placeholder_named(name, key, count, definitions));
        requirements.add(placeholders.back().value.requirements);
    }
    const auto evaluate = [key, placeholders](const Situation& now) -> Answer {
        content::Arguments arguments;
        for (const Placeholder& placeholder : placeholders) arguments.push_back(placeholder.filled_in(now));
        return files::capitalised(content::tr_in(now.mode.presentation.words, key, arguments));
    };
    return {evaluate, requirements};
}

}  // namespace shadowlight::ui
