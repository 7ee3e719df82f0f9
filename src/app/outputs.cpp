#include "app/outputs.hpp"

#include <vector>

#include "app/paths.hpp"
#include "files/floor_save.hpp"
#include "files/outputs.hpp"
#include "files/safe_write.hpp"

namespace shadowlight {
namespace {

// No catch-all overload: a new subcommand will not compile until its outputs are listed.
class OutputList {
public:
    void operator()(const PrintText& /*print*/) {}
    void operator()(const TimedemoOptions& /*options*/) {}
    void operator()(const SimulateOptions& options) { add_kept(options.keep); }
    void operator()(const ScreenshotOptions& options) { add("--out", options.out, FileKind::Picture); }
    void operator()(const ListenOptions& options) { add("--out", options.out, FileKind::Sound); }
    void operator()(const AutoplayOptions& options) { add("--record", options.record, FileKind::Replay); }
    void operator()(const ReplayOptions& options) { (*this)(options.window); }

    void operator()(const PlayOptions& options) {
        add_kept(options.keep);
        add("--trace", options.trace, FileKind::Trace);
    }

    void operator()(const MapOptions& options) {
        add("--out", options.out, options.out && names_a_dungeon(*options.out) ? FileKind::Dungeon : FileKind::Map);
    }

    // The editor asks before it replaces its file, and may open one that it cannot write.
    void operator()(const EditOptions& options) {
        const std::optional<std::filesystem::path>& trace = options.window.trace;
        if (options.file && trace && is_same_file(*options.file, *trace))
            throw FileError(*trace, "is the file that is being edited. Give --trace another name.");
        (*this)(options.window);
    }

    const std::vector<Output>& outputs() const { return outputs_; }

private:
    void add(const char* option, const std::optional<std::filesystem::path>& path, FileKind kind) {
        if (path) outputs_.push_back({option, *path, kind});
    }

    void add_kept(const KeepOptions& keep) {
        const bool is_dungeon = keep.save && names_a_dungeon(*keep.save);
        if (is_dungeon && keep.save->parent_path() == dungeon_folder()) make_folder_for(*keep.save);
        add("--save", keep.save, is_dungeon ? FileKind::Dungeon : FileKind::Save);
        if (is_dungeon) add("--save", full_save_beside(*keep.save), FileKind::Save);
        add("--record", keep.record, FileKind::Replay);
    }

    std::vector<Output> outputs_;
};

}  // namespace

void check_outputs_of(const Invocation& invocation) {
    OutputList list;
    std::visit(list, invocation);
    check_outputs(list.outputs());
}

}  // namespace shadowlight
