#pragma once

#include <future>

#include "ui/editor/marks.hpp"

namespace shadowlight {

// Keeps the marks up with a draft. A large one is gone over on another thread, and its marks follow a moment late.
class Proofreader {
public:
    // `revision` differs whenever the draft does. The mode must outlive the proofreader.
    void follow(const Draft& draft, std::uint64_t revision, const Mode& mode);

    const DraftMarks& marks() const { return marks_; }
    bool is_behind() const { return pending_.valid(); }

private:
    DraftMarks marks_;
    std::optional<std::uint64_t> revision_;  // that was last taken in hand
    std::future<DraftMarks> pending_;
};

}  // namespace shadowlight
