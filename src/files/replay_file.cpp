#include "files/replay_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "files/safe_write.hpp"
#include "files/text_file.hpp"
#include "files/words.hpp"
#include "files/world_fields.hpp"
#include "rules/version.hpp"

namespace shadowlight {
namespace {

constexpr std::size_t kMovesOnFullLine = 100;
constexpr AtMost kMoveLineBytes{1U << 16U};

// No catch-all overload: a new command will not compile until it is given its text here.
struct CommandSpelling {
    std::string operator()(const Step& step) const { return of_move("step", step); }
    std::string operator()(const Leap& leap) const { return of_move("leap", leap); }
    std::string operator()(const Sprint& sprint) const { return of_move("sprint", sprint); }
    std::string operator()(const Strike&) const { return "strike"; }
    std::string operator()(const Craft& craft) const { return fmt::format("craft {}", craft.sign); }
    std::string operator()(const Look& look) const { return fmt::format("look {}", look.degrees); }
    std::string operator()(const Wait&) const { return "wait"; }
    std::string operator()(const Crank&) const { return "crank"; }
    std::string operator()(const CycleLight&) const { return "cycle"; }
    std::string operator()(const BrightenLight&) const { return "brighten"; }
    std::string operator()(const DimLight&) const { return "dim"; }
    std::string operator()(const Shoot&) const { return "shoot"; }
    std::string operator()(const Climb& climb) const { return climb.down ? "down" : "up"; }
    std::string operator()(const Handle& handle) const {
        return fmt::format("{} {}", name_in(kVerbNames, handle.verb), handle.slot);
    }
    std::string operator()(const Prefer& prefer) const { return fmt::format("prefer {}", prefer.sign); }

    template <typename Move>
    static std::string of_move(std::string_view verb, const Move& move) {
        return fmt::format("{} {} {}", verb, name_in(kCompassNames, move.direction), move.heading);
    }
};

// Removes all up to the first `separator` from `text`, and returns it trimmed.
std::string_view take_until(char separator, std::string_view& text) {
    const std::string_view taken = text.substr(0, text.find(separator));
    text = trim(text.substr(std::min(text.size(), taken.size() + 1)));
    return trim(taken);
}

template <typename Move>
std::optional<Command> move_spelt(std::string_view words) {
    const std::optional<Direction> direction = value_named<Direction>(kCompassNames, take_until(' ', words));
    const std::optional<int> heading = whole_number(words);
    return direction && heading ? std::optional<Command>(Move{*direction, *heading}) : std::nullopt;
}

std::optional<Command> command_spelt(std::string_view words) {
    const std::string_view verb = take_until(' ', words);
    if (verb == "step") return move_spelt<Step>(words);
    if (verb == "leap") return move_spelt<Leap>(words);
    if (verb == "sprint") return move_spelt<Sprint>(words);
    if (verb == "craft") {
        if (words.size() == 1) return Craft{words.front()};
    } else if (verb == "look") {
        if (const std::optional<int> degrees = whole_number(words)) return Look{*degrees};
    } else if (verb == "prefer") {
        if (words.size() == 1) return Prefer{words.front()};
    } else if (const std::optional<Verb> handling = value_named<Verb>(kVerbNames, verb)) {
        if (const std::optional<int> slot = whole_number(words)) return Handle{*handling, *slot};
    } else if (words.empty()) {
        for (const Command& command : std::array<Command, 9>{Strike{}, Wait{}, Crank{}, CycleLight{}, BrightenLight{},
                                                             DimLight{}, Shoot{}, Climb{true}, Climb{false}})
            if (std::visit(CommandSpelling{}, command) == verb) return command;
    }
    return std::nullopt;
}

// "step n 0, look 15, wait = 9f3c51d07be2a648"
std::vector<std::string> lines_of_moves(const std::vector<ReplayMove>& moves) {
    std::vector<std::string> lines;
    std::size_t on_line = 0;
    for (const ReplayMove& move : moves) {
        if (on_line == 0) lines.emplace_back();
        lines.back() += (on_line == 0 ? "" : ", ") + std::visit(CommandSpelling{}, move.command);
        if (move.hash) lines.back() += " = " + hex_of(*move.hash);
        on_line = move.hash ? 0 : (on_line + 1) % kMovesOnFullLine;
    }
    return lines;
}

std::vector<ReplayMove> moves_on_lines(const Entry& entry, const std::vector<std::string>& lines) {
    std::vector<ReplayMove> moves;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        std::string_view hash = lines[index];
        std::string_view commands = take_until('=', hash);
        do {
            const std::optional<Command> command = command_spelt(take_until(',', commands));
            if (!command) entry.refuse(fmt::format("has words on its line {} that are no command", index + 1));
            if (moves.size() == kMostMoves) entry.refuse(fmt::format("has more than {} commands", kMostMoves));
            moves.push_back({*command});
        } while (!commands.empty());
        if (hash.empty()) continue;
        moves.back().hash = from_hex(hash);
        if (!moves.back().hash) entry.refuse(fmt::format("has a hash on its line {} that is not 16 digits", index + 1));
    }
    return moves;
}

}  // namespace

static void describe(Entry& entry, std::vector<ReplayMove>& moves) {
    std::vector<std::string> lines = lines_of_moves(moves);
    describe(entry, lines, AtMost{kMostMoves}, kMoveLineBytes);
    if (entry.is_reading()) moves = moves_on_lines(entry, lines);
}

void describe(Entry& entry, Replay& replay) {
    int rules = kRulesVersion;
    entry.field("rules", rules, Range{1, std::numeric_limits<int>::max()});
    if (rules > kRulesVersion) entry.refuse_as_newer(fmt::format("needs version {} of the rules", rules));

    World start = replay.start ? *replay.start : World{};
    entry.field("start", start);
    if (entry.is_reading()) replay.start = std::make_shared<const World>(std::move(start));
    entry.field("moves", replay.moves);
}

std::string replay_text(Replay replay) {
    return format_line(kReplayFormat) + '\n' + Entry::write([&](Entry& entry) { describe(entry, replay); });
}

Replay parse_replay(std::string_view bytes, const std::filesystem::path& path) {
    Replay replay;
    Entry::read(open_format(bytes, path, kReplayFormat).body, path, 2, "Use a copy of the replay as it was recorded.",
                [&](Entry& entry) { describe(entry, replay); });
    return replay;
}

Replay read_replay(const std::filesystem::path& path) {
    return parse_replay(read_bytes(path, kReplayFormat.max_bytes), path);
}

void write_replay(const std::filesystem::path& path, Replay replay) {
    write_safely(path, replay_text(std::move(replay)));
}

}  // namespace shadowlight
