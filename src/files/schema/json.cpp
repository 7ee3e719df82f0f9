#include "files/schema/json.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace shadowlight::files {
namespace {

constexpr std::size_t kLongestNameShown = 64;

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

void migrate_document(nlohmann::json& root, const JsonSource& source) {
    const auto refusal = [&](std::string_view cause) {
        return FileError(source.path,
                         fmt::format("is not laid out as its version's files are: {}. {}", cause, source.advice));
    };
    try {
        source.migrate(root);
    } catch (const std::invalid_argument& error) {
        throw refusal(error.what());
    } catch (const nlohmann::json::exception& error) {
        const std::string_view cause = error.what();
        throw refusal(cause.substr(cause.find(' ') + 1));  // after the library's own number for it
    }
}

class JsonWriter final : public Entry {
public:
    explicit JsonWriter(nlohmann::json& node) : Entry(Use::Write), node_(node) {}

    std::size_t list(std::size_t length, std::size_t /*longest*/) override {
        node_ = nlohmann::json::array_t(length);
        return length;
    }
    void element(std::size_t index, const Description& description) override { write(node_[index], description); }
    void number(int& value, Range /*allowed*/) override { node_ = value; }
    void hundredths(int& value, Range /*allowed*/) override { node_ = value / 100.0; }
    void flag(bool& value) override { node_ = value; }
    void text(std::string& value, std::size_t /*longest*/) override { node_ = value; }

private:
    void member(std::string_view name, const Description& description) override {
        write(node_[std::string(name)], description);
    }

    static void write(nlohmann::json& node, const Description& description) {
        JsonWriter inner(node);
        description(inner);
    }

    nlohmann::json& node_;
};

class JsonReader final : public Entry {
public:
    JsonReader(nlohmann::json* node, const JsonSource& source, const JsonReader* parent = nullptr,
               std::string_view name = {}, std::size_t index = 0)
        : Entry(Use::Read), node_(node), source_(source), parent_(parent), name_(name), index_(index) {}

    void read(const Description& description) {
        description(*this);
        if (described_.empty()) return;
        for (auto field = node_->begin(); field != node_->end(); ++field)
            if (std::ranges::count(described_, field.key()) == 0)
                refuse_as_newer("has the unknown field " + as_json(field.key().substr(0, kLongestNameShown)));
    }

    void refuse_as_newer(std::string_view evidence) const override {
        throw NewerFileError(source_.path, fmt::format("{} {}", place(), evidence));
    }

    bool is_blank() const override { return node_ == nullptr || node_->is_null(); }
    bool is_text() const override { return node_ != nullptr && node_->is_string(); }
    bool is_list() const override { return node_ != nullptr && node_->is_array(); }
    bool has(std::string_view name) const override { return node_ != nullptr && node_->contains(std::string(name)); }

    std::vector<std::string> names() const override {
        std::vector<std::string> keys;
        if (is_blank()) return keys;
        require(node_->is_object(), "must be a table of fields");
        for (auto field = node_->begin(); field != node_->end(); ++field) keys.push_back(field.key());
        return keys;
    }

    std::size_t list(std::size_t /*length*/, std::size_t longest) override {
        if (node_ == nullptr) return 0;
        require(node_->is_array(), "must be a list");
        if (node_->size() > longest) refuse(fmt::format("has more than {} elements", longest));
        return node_->size();
    }

    void element(std::size_t index, const Description& description) override {
        JsonReader(&(*node_)[index], source_, this, {}, index).read(description);
    }

    void number(int& value, Range allowed) override {
        if (node_ == nullptr) return require(allowed.contains(value), "is missing");
        if (!node_->is_number_integer() || !is_within(allowed)) refuse(whole_number_within(allowed));
        value = node_->get<int>();
    }

    void hundredths(int& value, Range allowed) override {
        if (node_ == nullptr) return;
        if (!node_->is_number() || !is_within(allowed)) refuse(number_within(allowed));
        value = static_cast<int>(std::lround(node_->get<double>() * 100));
    }

    void flag(bool& value) override {
        if (node_ == nullptr) return;
        require(node_->is_boolean(), "must be true or false");
        value = node_->get<bool>();
    }

    void text(std::string& value, std::size_t longest) override {
        if (node_ == nullptr) return;
        require(node_->is_string(), "must be text, in quotes");
        value = std::move(node_->get_ref<std::string&>());
        if (value.size() > longest) refuse(fmt::format("is longer than {} bytes", longest));
    }

private:
    void member(std::string_view name, const Description& description) override {
        nlohmann::json* inner = nullptr;
        if (node_ != nullptr) {
            require(node_->is_object(), "must be a table of fields");
            const auto found = node_->find(std::string(name));
            if (found != node_->end()) inner = &*found;
            described_.push_back(inner != nullptr ? std::string_view(found.key()) : std::string_view());
        }
        JsonReader(inner, source_, this, name).read(description);
    }

    FileError error(std::string_view problem) const override {
        return {source_.path, fmt::format("{} {}. {}", place(), problem, source_.advice)};
    }

    // As a double, so that a number too long for an int is not wrapped into range.
    bool is_within(Range allowed) const {
        return node_->get<double>() >= allowed.least && node_->get<double>() <= allowed.most;
    }

    std::string place() const {
        if (parent_ == nullptr) return "the document";
        if (name_.empty()) return fmt::format("{}[{}]", parent_->place(), index_);
        return parent_->parent_ == nullptr ? std::string(name_) : fmt::format("{}.{}", parent_->place(), name_);
    }

    nlohmann::json* node_;  // null if it is missing
    const JsonSource& source_;
    const JsonReader* parent_;
    std::string_view name_;  // empty in a list
    std::size_t index_;
    std::vector<std::string_view> described_;  // the document's own keys; empty for a field that it lacks
};

}  // namespace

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

std::string write_json(const Entry::Description& description) {
    nlohmann::json root;
    JsonWriter writer(root);
    description(writer);
    return as_json(root) + '\n';
}

void read_json(std::string_view text, const JsonSource& source, const Entry::Description& description) {
    nlohmann::json root;
    std::optional<DocumentError> fault = find_limit_error(text);
    if (!fault) fault = parse_document(text, root);
    if (fault) {
        const auto line = source.first_line + std::ranges::count(text.substr(0, fault->byte), '\n');
        throw FileError(source.path, static_cast<int>(line), fmt::format("{}. {}", fault->problem, source.advice));
    }
    if (source.migrate != nullptr) migrate_document(root, source);
    JsonReader(&root, source).read(description);
}

}  // namespace shadowlight::files
