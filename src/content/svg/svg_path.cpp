#include "content/svg/svg_path.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/mat2x2.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <string>

namespace shadowlight::content {
namespace {

constexpr float kFlatness = 0.004F;  // how far a chord may stray from its curve
constexpr float kRadiansPerChord = 0.262F;
constexpr int kEvenSteps = 5;
constexpr float kSamePointDistance = 0.0001F;
constexpr float kFarOffPage = 1.5F;

class SvgScanner {
public:
    explicit SvgScanner(std::string_view text) : rest_(text) { skip_separators(); }

    bool is_done() const { return rest_.empty(); }
    bool is_at_number() const { return is_at("0123456789+-."); }

    char letter() {
        const char first = rest_.front();
        rest_.remove_prefix(1);
        skip_separators();
        return first;
    }

    bool flag() {
        if (!is_at("01")) refuse("0 or 1");
        return letter() == '1';
    }

    // By hand, since strtof heeds the locale and libc++ has no from_chars for floats.
    float number() {
        const double sign = read_sign();
        const std::size_t length = rest_.size();
        double value = read_digits();
        bool has_digits = rest_.size() < length;
        if (accept(".")) {
            has_digits = has_digits || is_at(kDigits);
            const std::size_t before = rest_.size();
            const double fraction = read_digits();
            value += fraction / std::pow(10.0, static_cast<double>(before - rest_.size()));
        }
        if (!has_digits) refuse("a number");
        if (accept("eE")) {
            const double exponent_sign = read_sign();
            if (!is_at(kDigits)) refuse("an exponent");
            value *= std::pow(10.0, exponent_sign * read_digits());
        }
        if (!(value <= kLargest)) throw SvgError("a number is too large. Keep them under a million.");
        skip_separators();
        return static_cast<float>(sign * value);
    }

    glm::vec2 point() {
        const float x = number();
        return {x, number()};
    }

private:
    static constexpr std::string_view kDigits = "0123456789";
    static constexpr double kLargest = 1e6;
    static constexpr std::size_t kLongestQuote = 20;

    bool is_at(std::string_view letters) const { return !is_done() && letters.find(rest_.front()) != letters.npos; }

    bool accept(std::string_view letters) {
        if (!is_at(letters)) return false;
        rest_.remove_prefix(1);
        return true;
    }

    void skip_separators() { rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r\n,"), rest_.size())); }

    double read_sign() {
        if (accept("-")) return -1.0;
        accept("+");
        return 1.0;
    }

    double read_digits() {
        double value = 0.0;
        for (; is_at(kDigits); rest_.remove_prefix(1)) value = 10.0 * value + (rest_.front() - '0');
        return value;
    }

    [[noreturn]] void refuse(const std::string& wanted) const {
        throw SvgError("expected " + wanted +
                       (is_done() ? " at the end." : " at \"" + std::string(rest_.substr(0, kLongestQuote)) + "\"."));
    }

    std::string_view rest_;
};

glm::mat2 rotation_by(float radians) {
    return {std::cos(radians), std::sin(radians), -std::sin(radians), std::cos(radians)};
}

glm::mat3 affine(const glm::mat2& linear, glm::vec2 offset = {}) {
    return {glm::vec3(linear[0], 0.0F), glm::vec3(linear[1], 0.0F), glm::vec3(offset, 1.0F)};
}

glm::mat3 named_transform(std::string_view name, const std::vector<float>& values) {
    const std::size_t count = values.size();
    if (name == "matrix" && count == 6)
        return affine({values[0], values[1], values[2], values[3]}, {values[4], values[5]});
    if (name == "translate" && (count == 1 || count == 2))
        return affine(glm::mat2(1.0F), {values[0], count == 2 ? values[1] : 0.0F});
    if (name == "scale" && (count == 1 || count == 2)) return affine({values.front(), 0.0F, 0.0F, values.back()});
    if (name == "rotate" && (count == 1 || count == 3)) {
        const glm::mat2 turn = rotation_by(glm::radians(values[0]));
        const glm::vec2 pivot = count == 3 ? glm::vec2(values[1], values[2]) : glm::vec2(0.0F);
        return affine(turn, pivot - turn * pivot);
    }
    if (name == "skewX" && count == 1) return affine({1.0F, 0.0F, std::tan(glm::radians(values[0])), 1.0F});
    if (name == "skewY" && count == 1) return affine({1.0F, std::tan(glm::radians(values[0])), 0.0F, 1.0F});
    throw SvgError("\"" + std::string(name) + "\" with " + std::to_string(count) +
                   " numbers is not a transform. Use matrix, translate, scale, rotate, skewX or skewY.");
}

}  // namespace

std::vector<float> parse_svg_numbers(std::string_view text) {
    std::vector<float> numbers;
    for (SvgScanner scanner(text); !scanner.is_done();) numbers.push_back(scanner.number());
    return numbers;
}

glm::mat3 parse_svg_transform(std::string_view text) {
    constexpr std::string_view kSeparators = " \t\r\n,";
    glm::mat3 product(1.0F);
    for (std::size_t at = text.find_first_not_of(kSeparators); at != text.npos;) {
        const std::size_t open = text.find('(', at);
        const std::size_t close = text.find(')', open);
        if (close == text.npos) throw SvgError("a transform needs its numbers in brackets, as in rotate(45).");
        const std::size_t name_end = std::min(open, text.find_first_of(kSeparators, at));
        product *=
            named_transform(text.substr(at, name_end - at), parse_svg_numbers(text.substr(open + 1, close - open - 1)));
        at = text.find_first_not_of(kSeparators, close + 1);
    }
    return product;
}

void PathBuilder::move_to(glm::vec2 end) {
    contours_.emplace_back();
    add_point(start_ = end);
}

void PathBuilder::line_to(glm::vec2 end) {
    if (has_even_steps_) return quadratic_to((current_ + end) / 2.0F, end);
    add_point(end);
}

void PathBuilder::arc(glm::vec2 centre, glm::vec2 radii, float from, float sweep, float tilt) {
    const int chords = 4 + static_cast<int>(std::abs(sweep) / kRadiansPerChord);
    for (int chord = 0; chord <= chords; ++chord) {
        const float angle = from + sweep * static_cast<float>(chord) / static_cast<float>(chords);
        const glm::vec2 point = centre + rotation_by(tilt) * (radii * glm::vec2(std::cos(angle), std::sin(angle)));
        contours_.empty() ? move_to(point) : add_point(point);
    }
}

void PathBuilder::close() {
    if (contours_.empty()) return;
    std::vector<glm::vec2>& points = contours_.back().points;
    if (points.size() > 1 && glm::distance(points.front(), points.back()) < kSamePointDistance) points.pop_back();
    contours_.back().is_closed = true;
    current_ = start_;
}

void PathBuilder::add_path_data(std::string_view data) {
    char command = 0;
    char previous = 0;    // the last segment's command, as a capital
    glm::vec2 control{};  // and its last control point, which a smooth curve mirrors
    for (SvgScanner scanner(data); !scanner.is_done();) {
        if (!scanner.is_at_number())
            command = scanner.letter();
        else if (previous == 'M')
            command = command == 'M' ? 'L' : 'l';
        else if (previous == 'Z')
            throw SvgError("Z takes no numbers.");

        const bool is_relative = command >= 'a';
        const char capital = is_relative ? static_cast<char>(command - 'a' + 'A') : command;
        if (previous == 0 && capital != 'M') throw SvgError("a path must begin with M.");
        const glm::vec2 origin = is_relative ? current_ : glm::vec2(0.0F);
        const auto point = [&] { return origin + scanner.point(); };
        const auto mirrored = [&](char curve, char smooth) {
            return previous == curve || previous == smooth ? 2.0F * current_ - control : current_;
        };
        switch (capital) {
            case 'M': move_to(point()); break;
            case 'L': line_to(point()); break;
            case 'H': line_to({origin.x + scanner.number(), current_.y}); break;
            case 'V': line_to({current_.x, origin.y + scanner.number()}); break;
            case 'C':
            case 'S': {
                const glm::vec2 first = capital == 'C' ? point() : mirrored('C', 'S');
                control = point();
                cubic_to(first, control, point());
                break;
            }
            case 'Q':
            case 'T':
                control = capital == 'Q' ? point() : mirrored('Q', 'T');
                quadratic_to(control, point());
                break;
            case 'A': {
                const glm::vec2 radii = glm::abs(scanner.point());
                const float tilt = glm::radians(scanner.number());
                const bool is_large = scanner.flag();
                const bool is_clockwise = scanner.flag();
                arc_to(radii, tilt, is_large, is_clockwise, point());
                break;
            }
            case 'Z': close(); break;
            default: throw SvgError("a path has a letter that is not one of M, L, H, V, C, S, Q, T, A and Z.");
        }
        previous = capital;
    }
}

std::vector<Contour> PathBuilder::contours() const {
    std::vector<Contour> drawn = contours_;
    std::erase_if(drawn, [](const Contour& contour) { return contour.points.size() < 2; });
    return drawn;
}

void PathBuilder::cubic_to(glm::vec2 first, glm::vec2 second, glm::vec2 end) {
    constexpr float kMostSteps = 32.0F;
    const glm::vec2 start = current_;
    // Wang's formula.
    const glm::mat2 linear(to_page_);
    const float bend = std::max(glm::length(linear * (start - 2.0F * first + second)),
                                glm::length(linear * (first - 2.0F * second + end)));
    const float needed = std::fmin(std::ceil(std::sqrt(0.75F * bend / kFlatness)), kMostSteps);
    const int steps = has_even_steps_ ? kEvenSteps : static_cast<int>(needed);
    for (int step = 1; step < steps; ++step) {
        const float along = static_cast<float>(step) / static_cast<float>(steps);
        const float left = 1.0F - along;
        add_point(left * left * (left * start + 3.0F * along * first) +
                  along * along * (3.0F * left * second + along * end));
    }
    add_point(end);
}

void PathBuilder::quadratic_to(glm::vec2 control, glm::vec2 end) {
    cubic_to((current_ + 2.0F * control) / 3.0F, (end + 2.0F * control) / 3.0F, end);
}

// Finds the centre as in appendix B.2 of SVG 2, in the space where the ellipse is a unit circle.
void PathBuilder::arc_to(glm::vec2 radii, float tilt, bool is_large, bool is_clockwise, glm::vec2 end) {
    const glm::vec2 half_chord = rotation_by(-tilt) * (end - current_) / (2.0F * radii);
    const float length = glm::length(half_chord);
    if (!std::isnormal(length)) return line_to(end);

    const float sine = std::min(length, 1.0F);  // radii that are too short grow until they reach
    radii *= length / sine;
    const glm::vec2 along = half_chord / length;
    const float side = is_large == is_clockwise ? -1.0F : 1.0F;
    const glm::vec2 to_centre = side * std::sqrt(1.0F - sine * sine) * glm::vec2(-along.y, along.x);
    const glm::vec2 to_start = -sine * along - to_centre;
    const float short_way = 2.0F * std::asin(sine);
    const float sweep = is_large ? 2.0F * std::numbers::pi_v<float> - short_way : short_way;
    arc((current_ + end) / 2.0F + rotation_by(tilt) * (to_centre * radii), radii, std::atan2(to_start.y, to_start.x),
        is_clockwise ? sweep : -sweep, tilt);
    current_ = end;
}

void PathBuilder::add_point(glm::vec2 point) {
    if (contours_.back().is_closed) contours_.push_back({{on_page(start_)}});
    current_ = point;
    const glm::vec2 placed = on_page(point);
    if (!(std::abs(placed.x) <= kFarOffPage && std::abs(placed.y) <= kFarOffPage))
        throw SvgError("it lies far off the page. Move it, delete it, or enlarge the viewBox.");
    if (++point_count_ > kMaxPoints)
        throw SvgError("it takes more than " + std::to_string(kMaxPoints) + " points to draw. Simplify it.");
    std::vector<glm::vec2>& points = contours_.back().points;
    if (points.empty() || glm::distance(points.back(), placed) >= kSamePointDistance) points.push_back(placed);
}

}  // namespace shadowlight::content
