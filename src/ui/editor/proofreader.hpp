#pragma once

#include <future>

#include "ui/editor/marks.hpp"

namespace shadowlight {

// Keeps a draft's issues up to date. A large draft is checked on another thread, so its issues come a moment late.
class Proofreader {
public:
    // `revision` differs whenever the draft does. The mode must outlive the validator.
    void follow(const Draft& draft, std::uint64_t revision, const Mode& mode);

    const DraftMarks& marks() const { return marks_; }
    bool is_behind() const { return pending_.valid(); }

private:
    DraftMarks marks_;
    std::optional<std::uint64_t> revision_;  // that was last checked
    std::future<DraftMarks> pending_;
};

}  // namespace shadowlight
