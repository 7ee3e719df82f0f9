#pragma once

#include "app/booth.hpp"
#include "app/draft_shelf.hpp"
#include "app/theatre.hpp"
#include "ui/editor/editor.hpp"

namespace shadowlight {

// The editor in the window, with its files and its preview. It borrows the client's compositor.
class Workshop {
public:
    // The devices and the client must outlive it.
    Workshop(Booth& booth, Theatre& theatre, FiledDraft first);

    // Gives the editor a frame's time and input. Returns what it cannot do itself.
    Requests work(const Happenings& news);
    // Returns false, having drawn nothing, if the frame would be the same as the last.
    bool draw();
    // For when the program must end without asking. Says on standard error where any changes have gone.
    void rescue_changes();

    Editor& editor() { return editor_; }

private:
    // The draft as it was at one moment, from one place.
    struct Preview {
        Preview(const Workbench& bench, Standpoint from, const Settings& settings);

        std::uint64_t revision;
        Standpoint eye;
        World world;
        Scene scene;
    };

    void renew_preview();

    Booth& booth_;
    Theatre& theatre_;
    DraftShelf shelf_;
    Editor editor_;
    std::unique_ptr<Preview> preview_;
    bool is_preview_new_ = false;
    float preview_rest_seconds_ = 0.0F;  // until it may be renewed
};

}  // namespace shadowlight
