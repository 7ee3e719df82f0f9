#include "terminal/screens/text_plan.hpp"

#include <map>

#include "ui/prospects.hpp"
#include "ui/room_plan.hpp"

namespace shadowlight {
namespace {

constexpr Cell kRoomPitch{3, 2};  // columns and rows
constexpr int kMostRoomsAcross = 8;

// In the order of BayRole. A room that has not been entered has the small letter.
constexpr std::array<Letter, 4> kRoomLetters{
    {{U'S', {LetterHue::Green}}, {U'P', {LetterHue::Cyan}}, {U'E', {LetterHue::Red}}, {U'R', {LetterHue::White}}}};
constexpr Letter kStoppedLetter{U'&', {.hue = LetterHue::Yellow, .bold = true}};
constexpr Letter kRunningLetter{U'!', {.hue = LetterHue::Yellow, .bold = true, .reversed = true}};
constexpr Letter kPoweredLetter{U'*', {.hue = LetterHue::Yellow, .bold = true}};

Letter letter_of_room(BayRole role, bool entered) {
    Letter letter = kRoomLetters[static_cast<std::size_t>(role)];
    letter.style.bold = entered;
    if (!entered) letter.character += U'a' - U'A';
    return letter;
}

std::optional<Letter> letter_of_power(const PlannedRoom& room) {
    if (room.generation != Generation::None)
        return room.generation == Generation::Running ? kRunningLetter : kStoppedLetter;
    return room.powered ? std::optional(kPoweredLetter) : std::nullopt;
}

// Rooms that begin on one row or column share a lane. Where a drawn map has too many lanes, some are merged.
std::map<int, int> lanes_along(const PlanOfRooms& plan, int Cell::*axis) {
    std::map<int, int> lanes;
    for (const PlannedRoom& room : plan.rooms) lanes[room.area.first.*axis] = 0;
    int rank = 0;
    for (auto& [start, lane] : lanes)
        lane = rank++ * kMostRoomsAcross / std::max(static_cast<int>(lanes.size()), kMostRoomsAcross);
    return lanes;
}

// Between the first glyphs of its two rooms. If they are not in line, there is only a slanting stroke.
void print_door(Print& print, Cell from, Cell to, LetterStyle style) {
    const Area between{{std::min(from.x, to.x), std::min(from.y, to.y)},
                       {std::max(from.x, to.x), std::max(from.y, to.y)}};
    if (from.x == to.x || from.y == to.y)
        return between.for_each_cell([&](Cell cell) { print[cell.y][cell.x] = {from.y == to.y ? U'-' : U'|', style}; });
    const bool falls = (from.x < to.x) == (from.y < to.y);
    print[falls ? between.last.y - 1 : between.first.y + 1][between.last.x - 1] = {falls ? U'\\' : U'/', style};
}

}  // namespace

Print print_plan(const World& world) {
    const PlanOfRooms plan = plan_rooms(world.level());
    const std::map<int, int> columns = lanes_along(plan, &Cell::x);
    const std::map<int, int> rows = lanes_along(plan, &Cell::y);
    std::vector<Cell> places;
    places.reserve(plan.rooms.size());
    for (const PlannedRoom& room : plan.rooms)
        places.push_back({columns.at(room.area.first.x) * kRoomPitch.x, rows.at(room.area.first.y) * kRoomPitch.y});
    Print print(kPlanRows, PrintLine(kPlanColumns));
    const auto put = [&](Cell place, Letter letter) { print[place.y][place.x] = letter; };

    for (const PlannedDoor& door : plan.doors)
        print_door(print, places[door.rooms[0]], places[door.rooms[1]],
                   {plan.is_on_path(door) ? LetterHue::Cyan : LetterHue::Plain});
    for (std::size_t index = 0; index < places.size(); ++index) {
        const PlannedRoom& room = plan.rooms[index];
        put(places[index], letter_of_room(room.role, room.entered));
        if (const std::optional<Letter> power = letter_of_power(room)) put(places[index] + Direction::East, *power);
    }
    if (const Bay* const room = room_of_player(world)) put(places[room - world.level().bays.data()], kPlayerLetter);
    return print;
}

std::vector<LetterMeaning> letters_of_plan() {
    return {{letter_of_room(BayRole::Hub, true), "the start"},
            {letter_of_room(BayRole::Path, true), "on the path"},
            {letter_of_room(BayRole::End, true), "the end, and the lift"},
            {letter_of_room(BayRole::Branch, true), "any other room"},
            {letter_of_room(BayRole::Branch, false), "small: not entered"},
            {kStoppedLetter, "has a generator"},
            {kRunningLetter, "its generator runs"},
            {kPoweredLetter, "has power"}};
}

}  // namespace shadowlight
