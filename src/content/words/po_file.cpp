#include "content/words/po_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <optional>
#include <utility>

#include "files/file_io.hpp"
#include "files/text.hpp"

namespace shadowlight::content {
namespace {

class PoReader {
public:
    explicit PoReader(const std::filesystem::path& path)
        : path_(path), text_(files::sanitised_text(files::read_text(path, kMaxPoFileBytes))), rest_(text_) {}

    PoFile read() {
        next_line();
        while (!line_.empty()) {
            const bool is_fuzzy = std::exchange(is_next_fuzzy_, false);
            PoEntry entry = take_entry();
            refuse_if_repeated(entry);
            if (entry.key.empty()) {
                read_header(entry);
            } else if (!is_fuzzy && std::ranges::none_of(entry.forms, &std::string::empty)) {
                check_form_count(entry);
                file_.entries.push_back(std::move(entry));
            }
        }
        return std::move(file_);
    }

private:
    [[noreturn]] void refuse(int line, const std::string& problem) const {
        throw files::FileError(path_, line, problem);
    }

    // Skips blank lines and comments. The line is empty at the end of the file.
    void next_line() {
        while (!rest_.empty()) {
            ++line_number_;
            line_ = files::trim(files::take_line(rest_));
            if (line_.starts_with("#,") && line_.find("fuzzy") != std::string_view::npos) is_next_fuzzy_ = true;
            if (line_.starts_with("#~")) is_next_fuzzy_ = false;  // the flag was this obsolete entry's
            if (!line_.empty() && !line_.starts_with('#')) return;
        }
        line_ = {};
    }

    PoEntry take_entry() {
        PoEntry entry{.context = take("msgctxt").value_or("")};
        entry.line = line_number_;
        entry.key = require("msgid");
        entry.is_plural = take("msgid_plural").has_value();
        entry.forms.push_back(require(entry.is_plural ? "msgstr[0]" : "msgstr"));
        while (entry.is_plural && line_.starts_with("msgstr["))
            entry.forms.push_back(require(fmt::format("msgstr[{}]", entry.forms.size())));
        return entry;
    }

    // The text after `keyword`, with the lines that continue it. Nothing if this line has another keyword.
    std::optional<std::string> take(std::string_view keyword) {
        if (line_.substr(0, line_.find_first_of(" \t\"")) != keyword) return std::nullopt;
        std::string text = unquoted(files::trim(line_.substr(keyword.size())));
        for (next_line(); line_.starts_with('"'); next_line()) text += unquoted(line_);
        return text;
    }

    std::string require(std::string_view keyword) {
        if (std::optional<std::string> text = take(keyword)) return *text;
        refuse(line_number_, fmt::format("{0} should come here. Write {0} \"...\".", keyword));
    }

    std::string unquoted(std::string_view quoted) const {
        constexpr std::string_view kEscapes = "nt\"\\";
        constexpr std::string_view kEscaped = "\n\t\"\\";
        std::string text;
        std::size_t at = 1;
        for (; at < quoted.size() && quoted[at] != '"'; ++at) {
            if (quoted[at] != '\\') {
                text += quoted[at];
            } else if (++at < quoted.size() && kEscapes.find(quoted[at]) != std::string_view::npos) {
                text += kEscaped[kEscapes.find(quoted[at])];
            } else {
                refuse(line_number_, R"(this escape is unknown. Use \n, \t, \" or \\.)");
            }
        }
        if (!quoted.starts_with('"') || at + 1 != quoted.size())
            refuse(line_number_, R"(the text must be in one pair of double quotes. Write \" for a quote inside it.)");
        return text;
    }

    void read_header(const PoEntry& header) {
        constexpr std::string_view kField = "Plural-Forms:";
        for (std::string_view fields = header.forms.front(); !fields.empty();) {
            const std::string_view field = files::take_line(fields);
            if (!field.starts_with(kField)) continue;
            const std::optional<PluralRule> rule = PluralRule::parse(field.substr(kField.size()));
            if (!rule)
                refuse(header.line, "Plural-Forms cannot be read. Write it like \"nplurals=2; plural=(n != 1);\".");
            file_.plural_rule = *rule;
        }
    }

    void check_form_count(const PoEntry& entry) const {
        if (entry.is_plural && entry.forms.size() != file_.plural_rule.form_count())
            refuse(entry.line,
                   fmt::format("\"{}\" has {} plural forms, and the header's Plural-Forms has {}. Make them agree.",
                               entry.key, entry.forms.size(), file_.plural_rule.form_count()));
    }

    void refuse_if_repeated(const PoEntry& entry) {
        const auto [first, is_new] = lines_.emplace(std::pair(entry.context, entry.key), entry.line);
        if (!is_new)
            refuse(entry.line, fmt::format("\"{}\" is on line {} too. Remove one of them.", entry.key, first->second));
    }

    std::filesystem::path path_;
    std::string text_;
    std::string_view rest_;
    std::string_view line_;
    int line_number_ = 0;
    bool is_next_fuzzy_ = false;
    std::map<std::pair<std::string, std::string>, int> lines_;  // by context and key
    PoFile file_;
};

}  // namespace

PoFile read_po_file(const std::filesystem::path& path) { return PoReader(path).read(); }

}  // namespace shadowlight::content
