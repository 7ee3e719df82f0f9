#include "app/projectionist.hpp"

#include <utility>

#include "files/file_error.hpp"

namespace shadowlight {

Projectionist::Projectionist(Theatre& theatre, ReplayCursor cursor)
    : theatre_(theatre), bar_(theatre.ui().show_replay_bar()), cursor_(std::move(cursor)), pacer_(theatre.world()) {}

void Projectionist::perform(float seconds, float step_seconds, const std::function<void(const Events&)>& after_each) {
    pacer_.advance(theatre_, seconds * haste());
    while (!bar_.is_paused() && !cursor_.is_at_end() && pacer_.is_due(theatre_)) {
        const Events events = pacer_.give(theatre_, cursor_.command(), step_seconds);
        check_against_recording();
        after_each(events);
    }
    bar_.set_progress(cursor_.progress());
}

// A replay that has diverged plays on, since it may be worth seeing where.
void Projectionist::check_against_recording() {
    try {
        cursor_.advance(theatre_.world());
    } catch (const FileError& error) {
        if (!std::exchange(has_strayed_, true)) theatre_.ui().notice(error.what());
    }
}

}  // namespace shadowlight
