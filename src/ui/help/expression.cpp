#include "ui/help/expression.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "files/names.hpp"
#include "files/text.hpp"

namespace shadowlight::ui {
namespace {

constexpr std::size_t kLongestExpression = 400;
constexpr int kMostExpressionSteps = 10000;
constexpr int kUsualCollectionSize = 10;

struct Comparison {
    std::string_view sign;
    bool (*holds)(const Answer&, const Answer&);
};

constexpr auto kComparisons = std::to_array<Comparison>({
    {"==", [](const Answer& left, const Answer& right) { return left == right; }},
    {"!=", [](const Answer& left, const Answer& right) { return left != right; }},
    {"<=", [](const Answer& left, const Answer& right) { return left <= right; }},
    {">=", [](const Answer& left, const Answer& right) { return left >= right; }},
    {"<", [](const Answer& left, const Answer& right) { return left < right; }},
    {">", [](const Answer& left, const Answer& right) { return left > right; }},
});

// A name or a number, quoted text, a comparison or a bracket.
std::string_view first_token_of(std::string_view text) {
    const std::size_t name_length = text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_.");
    if (name_length > 0) return text.substr(0, name_length);
    if (text.starts_with('\'')) {
        const std::size_t end = text.find('\'', 1);
        if (end == std::string_view::npos) throw ExpressionError("a quote is left open. Close it with '.");
        return text.substr(0, end + 1);
    }
    for (const Comparison& comparison : kComparisons)
        if (text.starts_with(comparison.sign)) return comparison.sign;
    if (text.starts_with('(') || text.starts_with(')')) return text.substr(0, 1);
    throw ExpressionError(fmt::format("\"{}\" cannot be read. Write small letters, and compare with ==.", text));
}

template <typename Test>
Expression combined(const Expression& left, const Expression& right, Test test) {
    Requirements both = left.requirements;
    both.add(right.requirements);
    return {[left, right, test](const Situation& now) -> Answer { return test(left, right, now) ? 1 : 0; }, both};
}

// A function for each line of the grammar.
class ExpressionParser {
public:
    ExpressionParser(std::string_view text, const Definitions& definitions) : rest_(text), definitions_(definitions) {
        if (text.size() > kLongestExpression)
            throw ExpressionError(
                fmt::format("this is over {} bytes long. Move a part to [define].", kLongestExpression));
        take();
    }

    Expression expression() {
        Expression any = all();
        while (accept("or"))
            any = combined(any, all(), [](const Expression& left, const Expression& right, const Situation& now) {
                return left.holds(now) || right.holds(now);
            });
        return any;
    }

    Search search() {
        Search found{find_collection(token_)};
        if (found.collection == nullptr) refuse("a collection, such as kinds or items");
        take();
        if (!accept("(")) return found;
        found.test = expression();
        expect(")");
        return found;
    }

    void expect_end() const {
        if (!token_.empty()) refuse(R"("and", "or" or the end)");
    }

private:
    Expression all() {
        Expression every = test();
        while (accept("and"))
            every = combined(every, test(), [](const Expression& left, const Expression& right, const Situation& now) {
                return left.holds(now) && right.holds(now);
            });
        return every;
    }

    Expression test() {
        if (accept("not")) {
            const Expression denied = test();
            Requirements requirements = denied.requirements;
            requirements.add({});
            return {[denied](const Situation& now) -> Answer { return denied.holds(now) ? 0 : 1; }, requirements};
        }
        Expression first = value();
        for (const Comparison& comparison : kComparisons) {
            if (!accept(comparison.sign)) continue;
            return combined(first, value(),
                            [comparison](const Expression& left, const Expression& right, const Situation& now) {
                                return comparison.holds(left.evaluate(now), right.evaluate(now));
                            });
        }
        return first;
    }

    Expression value() {
        if (accept("(")) {
            Expression inner = expression();
            expect(")");
            return inner;
        }
        if (find_collection(token_) != nullptr) return count_of(search());
        if (const Query* query = find_query(token_)) return call(*query);
        Expression plain = plain_value();
        take();
        return plain;
    }

    Expression plain_value() const {
        if (token_.starts_with('\'')) return constant(std::string(token_.substr(1, token_.size() - 2)));
        if (const std::optional<int> number = files::parse_int(token_)) return constant(*number);
        const auto definition = definitions_.find(token_);
        if (definition == definitions_.end())
            refuse("a name from docs/presentation.md, or one from further up in [define]");
        return definition->second;
    }

    static Expression count_of(const Search& counted) {
        return {[counted](const Situation& now) -> Answer { return static_cast<int>(counted.matches(now).size()); },
                counted.requirements()};
    }

    Expression call(const Query& query) {
        take();
        std::size_t argument = 0;
        if (!query.arguments.empty()) {
            expect("(");
            const std::optional<std::size_t> place = files::value_named<std::size_t>(query.arguments, token_);
            if (!place) refuse(files::one_of(query.arguments));
            argument = *place;
            take();
            expect(")");
        }
        return {[ask = query.ask, argument](const Situation& now) { return ask(now, argument); }, {query.needs}};
    }

    void take() {
        rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r\n"), rest_.size()));
        token_ = rest_.empty() ? rest_ : first_token_of(rest_);
        rest_.remove_prefix(token_.size());
    }

    bool accept(std::string_view token) {
        if (token_ != token) return false;
        take();
        return true;
    }

    void expect(std::string_view token) {
        if (!accept(token)) refuse(fmt::format("\"{}\"", token));
    }

    [[noreturn]] void refuse(const std::string& wanted) const {
        throw ExpressionError(token_.empty() ? fmt::format("it ends too soon. Add {}.", wanted)
                                             : fmt::format("\"{}\" means nothing here. Use {}.", token_, wanted));
    }

    std::string_view token_;  // empty at the end
    std::string_view rest_;
    const Definitions& definitions_;
};

}  // namespace

void Requirements::add(const Requirements& more) {
    needs |= more.needs;
    steps += more.steps;
    if (steps > kMostExpressionSteps)
        throw ExpressionError("this would take too long to work out. Use fewer searches and definitions in it.");
}

bool Expression::holds(const Situation& now) const {
    const Answer answer = evaluate(now);
    const int* const number = std::get_if<int>(&answer);
    return number != nullptr ? *number != 0 : !std::get<std::string>(answer).empty();
}

Expression constant(Answer answer) {
    return {[answer = std::move(answer)](const Situation& /*now*/) { return answer; }};
}

std::vector<Situation> Search::matches(const Situation& now) const {
    std::vector<Situation> found;
    for (const Situation& member : collection->members(now))
        if (test.holds(member)) found.push_back(member);
    return found;
}

Requirements Search::requirements(Requirements of_each) const {
    of_each.add(test.requirements);
    Requirements whole{collection->needs};
    whole.add({of_each.needs & ~collection->provides, kUsualCollectionSize * of_each.steps});
    return whole;
}

Expression parse_expression(std::string_view text, const Definitions& definitions) {
    ExpressionParser parser(text, definitions);
    Expression expression = parser.expression();
    parser.expect_end();
    return expression;
}

Search parse_search(std::string_view text, const Definitions& definitions) {
    ExpressionParser parser(text, definitions);
    Search search = parser.search();
    parser.expect_end();
    return search;
}

}  // namespace shadowlight::ui
