#pragma once

#include "app/client/draft_files.hpp"
#include "app/client/game_client.hpp"
#include "app/window/devices.hpp"
#include "editor/editor.hpp"

namespace shadowlight::app {

// The editor in the window, with its files and its preview. It borrows the client's compositor.
class EditorHost {
public:
    // The devices and the client must outlive it.
    EditorHost(Devices& devices, GameClient& client, editor::DraftFile first);

    // Gives the editor a frame's time and input. Returns what it cannot do itself.
    ui::Requests update(const FrameInput& frame);
    // Returns false, having drawn nothing, if the frame would be the same as the last.
    bool draw(settings::Quality preview_quality);
    // For when the program must end without asking. Says on standard error where any changes have gone.
    void save_recovery_copy();

    editor::Editor& editor() { return editor_; }

private:
    // The draft as it was at one moment, from one place.
    struct Preview {
        Preview(const editor::Workspace& bench, editor::Viewpoint from, const settings::Settings& settings);

        std::uint64_t revision;
        editor::Viewpoint eye;
        rules::World world;
        scene::Scene scene;
    };

    void refresh_preview();

    Devices& devices_;
    GameClient& client_;
    DraftFiles drafts_;
    editor::Editor editor_;
    std::unique_ptr<Preview> preview_;
    bool is_preview_new_ = false;
    float preview_cooldown_seconds_ = 0.0F;  // until it may be renewed
};

}  // namespace shadowlight::app
