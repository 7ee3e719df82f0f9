#include "ui/menus/page_words.hpp"

#include <fmt/format.h>

#include "input/prompts.hpp"
#include "ui/menus/advice.hpp"

namespace shadowlight {

void add_in_words(const Chapter& chapter, std::vector<std::string>& paragraphs) {
    if (!paragraphs.empty()) paragraphs.emplace_back();
    paragraphs.push_back(chapter.heading);
    for (const Plate& plate : chapter.plates)
        paragraphs.push_back("  " + (plate.caption.empty() ? "" : plate.caption + ". ") + plate.words);
}

std::vector<std::string> help_in_words(const Prompts& prompts, const Mode& mode) {
    std::vector<std::string> paragraphs{"Keys"};
    for (const HelpLine& line : suited_to(mode, prompts.first_person_help))
        paragraphs.push_back(fmt::format("  {:<14} {}", line.controls, line.meaning));
    add_in_words(advice_on(mode), paragraphs);
    return paragraphs;
}

}  // namespace shadowlight
