// What the notebook says of a mode: the topics that it lists, with only the entries that are true of it.
#pragma once

#include <string>
#include <vector>

#include "ui/help/help_data.hpp"

namespace shadowlight::ui {

struct ChapterEntry {
    IconFunction icon;
    std::string caption;
    std::string text;
};

// One page.
struct Chapter {
    std::string heading;
    std::vector<ChapterEntry> entries;
};

struct Handbook {
    std::vector<Chapter> chapters;
    Chapter summary;  // the whole game in a few lines
};

// Without settings it is for the terminal.
Handbook handbook_of(const rules::Mode& mode, const settings::Settings* settings = nullptr,
                     const HelpData& data = help_data());

// A heading, and a paragraph for each entry.
void append_chapter_text(const Chapter& chapter, std::vector<std::string>& paragraphs);

}  // namespace shadowlight::ui
