// Drawings from SVG files, in the ink and the line of whichever pen draws them.
#pragma once

#include <filesystem>
#include <memory>

#include "ui/draw/pen.hpp"

namespace shadowlight::ui {

// The file's black takes the pen's ink, and its white the icon's pale colour. Copies share their shapes.
class Icon {
public:
    // Throws FileError.
    explicit Icon(const std::filesystem::path& svg_file);

    void draw(const Pen& pen) const;
    // So that an icon serves wherever a function of a pen does.
    void operator()(const Pen& pen) const { draw(pen); }

    Icon with_pale(Colour pale) const;

    bool operator==(const Icon&) const = default;

private:
    struct Shape;

    std::shared_ptr<const std::vector<Shape>> shapes_;
    Colour pale_ = kPaper;
};

// Over a dark twin, which keeps it clear against lit rock.
template <typename Draw>
void draw_backed(const Pen& pen, const Draw& draw) {
    draw(Pen{pen.canvas, pen.centre, pen.radius, faded(kSoot, 0.4F * pen.colour.a), pen.width + 2.5F});
    draw(pen);
}

}  // namespace shadowlight::ui
