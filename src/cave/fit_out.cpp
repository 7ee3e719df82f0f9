#include "cave/fit_out.hpp"

#include "cave/halls.hpp"
#include "cave/noise.hpp"
#include "levels/bays.hpp"

namespace shadowlight {

FitOut fit_out_of(const Bay& bay) {
    std::uint64_t salt = 0;
    for (const char letter : bay.title) salt = salt * 31 + static_cast<unsigned char>(letter);
    Dice dice(bay.area.first, salt);
    return {.is_brick = dice.chance(0.45F),
            .is_plated = dice.chance(0.35F),
            .is_limewashed = dice.chance(0.45F),
            .dado = static_cast<Paint>(dice.count(0, 3)),
            .services = static_cast<Services>(dice.count(0, 3)),
            .lamps = static_cast<Vapour>(dice.count(0, 4) / 2),
            .spans_east = dice.chance(0.5F),
            .spacing = dice.count(4, 5),
            .crane = dice.count(2, 14)};
}

std::uint8_t lining_code_of(const FitOut& fit_out) {
    return static_cast<std::uint8_t>((fit_out.is_brick ? 1 : 0) + (fit_out.is_plated ? 2 : 0) +
                                     (fit_out.is_limewashed ? 4 : 0) + 8 * static_cast<int>(fit_out.dado));
}

bool is_lamp_row(const FitOut& fit_out, int offset, int length) {
    const int rows = std::max(1, (length + 2) / fit_out.spacing);
    const int along = offset - (length - 1 - (rows - 1) * fit_out.spacing) / 2;
    return along >= 0 && along % fit_out.spacing == 0 && along / fit_out.spacing < rows;
}

std::vector<Cell> lamps_of(const Level& level, int bay, Area part) {
    const Area area = level.bays[bay].area;
    const FitOut fit_out = fit_out_of(level.bays[bay]);
    const auto has_room = [&](Cell cell) {
        return !is_walled_aloft(level.tile_at(cell)) && bay_at(level, cell) == bay;
    };
    std::vector<Cell> lamps;
    const auto hang_near = [&](Cell wanted, Area within) {
        if (has_room(wanted)) return lamps.push_back(wanted);
        const std::vector<Cell> places = within.cells_where(has_room);
        if (!places.empty())
            lamps.push_back(std::ranges::min(places, {}, [&](Cell cell) { return squared_distance(cell, wanted); }));
    };
    area.clipped_to(part).for_each_cell([&](Cell cell) {
        const Cell offset = cell - area.first;
        if (is_lamp_row(fit_out, offset.x, area.width()) && is_lamp_row(fit_out, offset.y, area.height()))
            hang_near(cell, Area::around(cell, 1));
    });
    if (lamps.empty() && part.contains(area.first) && part.contains(area.last)) hang_near(area.first, area);
    return lamps;
}

}  // namespace shadowlight
