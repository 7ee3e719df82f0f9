#include "app/workshop.hpp"

#include <cstdio>

#include "app/paths.hpp"
#include "files/words.hpp"

namespace shadowlight {
namespace {

constexpr float kPreviewPitch = -9.0F;  // degrees: most of what is painted is on the floor
constexpr float kLongestPreviewRest = 0.5F;

}  // namespace

Workshop::Preview::Preview(const Workbench& bench, Standpoint from, const Settings& settings)
    : revision(bench.revision()),
      eye(from),
      world(preview_world(bench.draft(), bench.mode(), from)),
      scene(world, settings) {
    scene.aim(static_cast<float>(heading_of(from.facing)), kPreviewPitch);
    scene.settle();
}

Workshop::Workshop(Booth& booth, Theatre& theatre, FiledDraft first)
    : booth_(booth),
      theatre_(theatre),
      shelf_(player_data_folder()),
      editor_(data_folder() / "fonts", theatre.ui().lobby(), booth.controls(), shelf_, std::move(first)) {
    theatre_.forget_picture();
}

Requests Workshop::work(const Happenings& news) {
    preview_rest_seconds_ -= news.seconds;
    // On a slow machine the cursor keeps half of the time.
    if (std::exchange(is_preview_new_, false)) preview_rest_seconds_ = std::min(news.seconds, kLongestPreviewRest);
    editor_.advance(news.seconds);
    editor_.take(news.events);
    if (std::optional<std::string> notice = shelf_.take_notice()) editor_.notice(std::move(*notice));
    booth_.suit_pointer(false);
    if (std::optional<Prompts> prompts = booth_.renew_prompts({})) editor_.set_prompts(std::move(*prompts));
    return editor_.take_requests();
}

bool Workshop::draw() {
    if (booth_.needs_picture()) theatre_.forget_picture();
    const DrawList& overlay = editor_.draw(booth_.window().framebuffer_size(), theatre_.world());
    const std::optional<Rect> place = editor_.preview_place();
    if (place) renew_preview();
    if (!place || !preview_) return theatre_.painter().paint_alone(overlay);
    const ViewOptions options{.quality = booth_.settings().picture.quality, .hand = false};
    return theatre_.painter().paint_with_inset(preview_->scene, *place, options, overlay);
}

void Workshop::renew_preview() {
    const Standpoint eye = editor_.eye().value();
    if (preview_ && preview_->revision == editor_.bench().revision() && preview_->eye == eye) return;
    if (preview_ && preview_rest_seconds_ > 0.0F) return;
    preview_ = std::make_unique<Preview>(editor_.bench(), eye, booth_.settings());
    theatre_.forget_picture();
    is_preview_new_ = true;
}

void Workshop::rescue_changes() {
    editor_.renew_recovery_copy();
    if (const std::optional<std::filesystem::path> copy = shelf_.finish_recovery_copy())  // fmt throws if nobody reads
        std::fprintf(stderr, "shadowlight: the changes that were not saved are in %s\n",
                     defused_text(copy->string()).c_str());
}

}  // namespace shadowlight
