#include "files/schema/entry.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <charconv>

#include "files/file_io.hpp"

namespace shadowlight::files {
namespace {

constexpr std::size_t kHexDigits = 16;
constexpr std::size_t kLongestChoice = 64;

// Where a document breaks a limit or stops being JSON.
struct DocumentError {
    std::size_t byte = 0;
    std::string problem;
};

// Looks before anything is built, so that no file can take more memory or stack than the limits allow.
std::optional<DocumentError> find_limit_error(std::string_view text) {
    int depth = 0;
    std::size_t values = 0;
    bool is_in_text = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char byte = text[at];
        if (byte == '"') is_in_text = !is_in_text;
        if (is_in_text) {
            if (byte == '\\') ++at;
            continue;
        }
        const bool opens = byte == '[' || byte == '{';
        if (byte == ']' || byte == '}') --depth;
        if (opens && ++depth > kDeepestDocument)
            return DocumentError{at, fmt::format("is nested more than {} deep", kDeepestDocument)};
        if ((opens || byte == ',') && ++values > kMostValuesInDocument)
            return DocumentError{at, fmt::format("holds more than {} values", kMostValuesInDocument)};
    }
    return std::nullopt;
}

std::optional<DocumentError> parse_document(std::string_view text, nlohmann::json& root) {
    try {
        root = nlohmann::json::parse(text);
        return std::nullopt;
    } catch (const nlohmann::json::parse_error& error) {
        return DocumentError{error.byte - 1, error.byte > text.size() ? "is cut off" : "is not well-formed JSON"};
    } catch (const nlohmann::json::out_of_range&) {
        return DocumentError{0, "what follows holds a number that is too large"};
    }
}

std::string as_json(const nlohmann::json& value) {
    return value.dump(1, '\t', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace

std::string Entry::write(const Description& description) {
    nlohmann::json root;
    Entry entry(&root, nullptr);
    description(entry);
    return as_json(root) + '\n';
}

void Entry::read(std::string_view text, const std::filesystem::path& path, int first_line, std::string_view advice,
                 const Description& description) {
    nlohmann::json root;
    std::optional<DocumentError> fault = find_limit_error(text);
    if (!fault) fault = parse_document(text, root);
    if (fault) {
        const auto line = first_line + std::ranges::count(text.substr(0, fault->byte), '\n');
        throw FileError(path, static_cast<int>(line), fmt::format("{}. {}", fault->problem, advice));
    }
    const Source source{path, advice};
    Entry entry(&root, &source);
    description(entry);
    entry.refuse_unknown_fields();
}

bool Entry::is_blank() const { return node_ == nullptr || node_->is_null(); }

Entry Entry::member(std::string_view name) {
    if (!is_reading()) return {&(*node_)[std::string(name)], source_, this, name};
    if (node_ == nullptr) return {nullptr, source_, this, name};
    require(node_->is_object(), "must be a table of fields");
    described_.push_back(name);
    const auto found = node_->find(std::string(name));
    return {found == node_->end() ? nullptr : &*found, source_, this, name};
}

Entry Entry::element(std::size_t index) { return {&(*node_)[index], source_, this, {}, index}; }

std::size_t Entry::list(std::size_t length, std::size_t longest) {
    if (!is_reading()) *node_ = nlohmann::json::array_t(length);
    if (node_ == nullptr) return 0;
    require(node_->is_array(), "must be a list");
    if (is_reading() && node_->size() > longest) refuse(fmt::format("has more than {} elements", longest));
    return node_->size();
}

void Entry::number(int& value, Range allowed) {
    if (!is_reading()) {
        *node_ = value;
        return;
    }
    if (node_ == nullptr) return require(allowed.contains(value), "is missing");
    // As a double, so that a number too long for an int is not wrapped into range.
    const bool is_allowed =
        node_->is_number_integer() && node_->get<double>() >= allowed.least && node_->get<double>() <= allowed.most;
    if (!is_allowed) refuse(fmt::format("must be a whole number from {} to {}", allowed.least, allowed.most));
    value = node_->get<int>();
}

void Entry::flag(bool& value) {
    if (!is_reading()) *node_ = value;
    if (node_ == nullptr) return;
    require(node_->is_boolean(), "must be true or false");
    value = node_->get<bool>();
}

void Entry::text(std::string& value, std::size_t longest) {
    if (!is_reading()) {
        *node_ = value;
    } else if (node_ != nullptr) {
        require(node_->is_string(), "must be text, in quotes");
        value = std::move(node_->get_ref<std::string&>());
        if (value.size() > longest) refuse(fmt::format("is longer than {} bytes", longest));
    }
}

void Entry::refuse(std::string_view problem) const {
    throw FileError(source_->path, fmt::format("{} {}. {}", place(), problem, source_->advice));
}

void Entry::refuse_as_newer(std::string_view evidence) const {
    throw NewerFileError(source_->path, fmt::format("{} {}", place(), evidence));
}

void Entry::refuse_unknown_fields() const {
    if (described_.empty()) return;
    for (auto field = node_->begin(); field != node_->end(); ++field) {
        if (std::ranges::count(described_, field.key()) > 0) continue;
        refuse_as_newer("has the unknown field " + as_json(field.key().substr(0, kLongestChoice)));
    }
}

std::string Entry::place() const {
    if (parent_ == nullptr) return "the document";
    const bool is_outermost = parent_->parent_ == nullptr;
    if (name_.empty()) return fmt::format("{}[{}]", parent_->place(), index_);
    return is_outermost ? std::string(name_) : fmt::format("{}.{}", parent_->place(), name_);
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

void describe(Entry& entry, char& sign) {
    std::string text(1, sign);
    entry.text(text, 1);
    entry.require(!text.empty() && text.front() >= ' ' && text.front() <= '~', "must be one letter");
    sign = text.front();
}

void describe(Entry& entry, std::uint64_t& value) {
    std::string digits = std::to_string(value);
    entry.text(digits, kLongestChoice);
    const char* end = digits.data() + digits.size();
    const std::from_chars_result parsed = std::from_chars(digits.data(), end, value);
    entry.require(parsed.ec == std::errc() && parsed.ptr == end, "must be a whole number of up to 64 bits, in quotes");
}

void describe_choice(Entry& entry, std::size_t& index, NameList names) {
    std::string name(names[index]);
    entry.text(name, kLongestChoice);
    const std::optional<std::size_t> named = value_named<std::size_t>(names, name);
    if (!named) entry.refuse("must be " + one_of(names));
    index = *named;
}

}  // namespace shadowlight::files
