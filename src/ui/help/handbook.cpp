#include "ui/help/handbook.hpp"

#include "content/words/words.hpp"
#include "ui/icons.hpp"

namespace shadowlight::ui {
namespace {

IconFunction icon_of_subject(const Situation& subject) {
    if (subject.item != nullptr) return item_icon(*subject.item);
    return creature_icon(*subject.kind, subject.kind->sleeps);
}

std::vector<ChapterEntry> entries_of(const Topic& topic, const Situation& now) {
    std::vector<ChapterEntry> entries;
    for (const TopicEntry& entry : topic.entries) {
        for (const Situation& member : entry.each ? entry.each->matches(now) : std::vector{now}) {
            const std::optional<Situation> subject = entry.wording.applied_to(member);
            const std::optional<Hint> said = entry.wording.say(member);
            if (!subject || !said) continue;
            entries.push_back({entry.icon ? entry.icon : icon_of_subject(*subject),
                               text_of(entry.caption.evaluate(*subject)), said->text});
        }
    }
    return entries;
}

void add_paginated(std::vector<Chapter>& chapters, const Chapter& whole, std::size_t per_page) {
    const std::string continued = content::tr("help.continued", {{"heading", whole.heading}});
    for (std::size_t i = 0; i < whole.entries.size(); ++i) {
        if (i % per_page == 0) chapters.push_back({i == 0 ? whole.heading : continued});
        chapters.back().entries.push_back(whole.entries[i]);
    }
}

}  // namespace

Handbook handbook_of(const rules::Mode& mode, const settings::Settings* settings, const HelpData& data) {
    const ModeFeatures features = features_of(mode);
    const Situation now{.mode = mode, .features = features, .settings = settings};
    Handbook handbook;
    for (const std::string& name : mode.presentation.help) {
        const Topic* const topic = data.topic(name);
        if (topic == nullptr) continue;
        Chapter whole{text_of(topic->heading.evaluate(now)), entries_of(*topic, now)};
        if (topic->is_summary)
            handbook.summary = std::move(whole);
        else
            add_paginated(handbook.chapters, whole, static_cast<std::size_t>(topic->entries_per_page));
    }
    return handbook;
}

void append_chapter_text(const Chapter& chapter, std::vector<std::string>& paragraphs) {
    if (!paragraphs.empty()) paragraphs.emplace_back();
    paragraphs.push_back(chapter.heading);
    for (const ChapterEntry& entry : chapter.entries) {
        const std::string captioned = content::tr("help.entry", {{"caption", entry.caption}, {"text", entry.text}});
        paragraphs.push_back("  " + (entry.caption.empty() ? entry.text : captioned));
    }
}

}  // namespace shadowlight::ui
