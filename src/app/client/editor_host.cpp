#include "app/client/editor_host.hpp"

#include <cstdio>

#include "files/text.hpp"
#include "platform/paths.hpp"

namespace shadowlight::app {
namespace {

constexpr float kPreviewPitch = -9.0F;  // degrees: most of what is painted is on the floor
constexpr float kLongestPreviewCooldown = 0.5F;

}  // namespace

EditorHost::Preview::Preview(const editor::Workspace& bench, editor::Viewpoint from, const settings::Settings& settings)
    : revision(bench.revision()),
      eye(from),
      world(editor::make_preview_world(bench.draft(), bench.mode(), from)),
      scene(world, settings) {
    scene.aim(static_cast<float>(heading_of(from.facing)), kPreviewPitch);
    scene.settle();
}

EditorHost::EditorHost(Devices& devices, GameClient& client, editor::DraftFile first)
    : devices_(devices),
      client_(client),
      drafts_(platform::player_data_folder()),
      editor_(platform::data_folder() / "fonts", client.ui().menu_model(), devices.controls(), drafts_,
              std::move(first)) {
    client_.invalidate_frame();
}

ui::Requests EditorHost::update(const FrameInput& frame) {
    preview_cooldown_seconds_ -= frame.seconds;
    // On a slow machine the cursor keeps half of the time.
    if (std::exchange(is_preview_new_, false))
        preview_cooldown_seconds_ = std::min(frame.seconds, kLongestPreviewCooldown);
    editor_.advance(frame.seconds);
    editor_.handle(frame.events);
    if (std::optional<std::string> notice = drafts_.take_notice()) editor_.notify(std::move(*notice));
    devices_.update_pointer(false);
    if (std::optional<input::Prompts> prompts = devices_.refresh_prompts({})) editor_.set_prompts(std::move(*prompts));
    return editor_.take_requests();
}

bool EditorHost::draw(settings::Quality preview_quality) {
    if (devices_.needs_redraw()) client_.invalidate_frame();
    const ui::DrawList& overlay = editor_.draw(devices_.window().framebuffer_size(), client_.world());
    const std::optional<ui::Rect> place = editor_.preview_rect();
    if (place) refresh_preview();
    if (!place || !preview_) return client_.compositor().draw_overlay_only(overlay);
    const render::ViewOptions options{.quality = preview_quality, .hand = false};
    return client_.compositor().draw_with_inset(preview_->scene, *place, options, overlay);
}

void EditorHost::refresh_preview() {
    const editor::Viewpoint eye = editor_.eye().value();
    if (preview_ && preview_->revision == editor_.workspace().revision() && preview_->eye == eye) return;
    if (preview_ && preview_cooldown_seconds_ > 0.0F) return;
    preview_ = std::make_unique<Preview>(editor_.workspace(), eye, devices_.settings());
    client_.invalidate_frame();
    is_preview_new_ = true;
}

void EditorHost::save_recovery_copy() {
    editor_.update_recovery_copy();
    if (const std::optional<std::filesystem::path> copy = drafts_.finish_recovery_copy())  // fmt throws if nobody reads
        std::fprintf(stderr, "shadowlight: the changes that were not saved are in %s\n",
                     files::sanitised_text(copy->string()).c_str());
}

}  // namespace shadowlight::app
