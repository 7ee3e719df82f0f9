#include "ui/menus/page_text.hpp"

#include <fmt/format.h>

#include "content/words.hpp"
#include "input/prompts.hpp"
#include "ui/text/handbook.hpp"

namespace shadowlight::ui {

void append_chapter_text(const Chapter& chapter, std::vector<std::string>& paragraphs) {
    if (!paragraphs.empty()) paragraphs.emplace_back();
    paragraphs.push_back(chapter.heading);
    for (const ChapterEntry& entry : chapter.entries)
        paragraphs.push_back(
            "  " + (entry.caption.empty()
                        ? entry.text
                        : content::tr("menu.captioned_text", {{"caption", entry.caption}, {"text", entry.text}})));
}

std::vector<std::string> help_text(const input::Prompts& prompts, const rules::Mode& mode) {
    std::vector<std::string> paragraphs{content::tr("menu.keys_heading")};
    for (const input::HelpLine& line : input::adapt_to_mode(mode, prompts.first_person_help))
        paragraphs.push_back(fmt::format("  {:<14} {}", line.controls, line.meaning));
    append_chapter_text(advice_on(mode), paragraphs);
    return paragraphs;
}

}  // namespace shadowlight::ui
