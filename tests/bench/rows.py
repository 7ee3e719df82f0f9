"""The rows of the speed table. Each function says how its own are measured."""
import statistics
from collections.abc import Callable, Iterator
from pathlib import Path

from subjects import Bench

Rows = Iterator[tuple[str, str, str]]

# From the second level up into the third, where the burrower digs. The sanity is to see the bot through.
WALK = ("--bot", "fair", "--seed", "4", "--level", "2", "--set", "sanity=9999")

CROWDED_ROOM = """\
#########
#.......#
#.T...W.#
#..Z.S..#
#.b.k.C.#
#.....S.#
#...S...#
#...@...#
#########
"""


def median_ms_in_turn(bench: Bench, caves: list[Path], path: Path) -> list[float]:
    """For each cave at `high`: the median of three rounds."""
    rounds = [[bench.timedemo("high", "--seed", "1", "--map", cave, "--path", path)["median_ms"] for cave in caves]
              for _ in range(3)]
    return [statistics.median(column) for column in zip(*rounds)]


def frames(bench: Bench) -> Rows:
    """The median frame along the shared path, with the shared cave in each scenery."""
    peer = bench.godot.median_ms
    for quality, target in (("high", "3x or more"), ("low", "8x or more")):
        for scenery in ("dripstone", "old-mine", "wet-rock"):
            cave = bench.write("frames.cave", f"scenery: {scenery}\n{bench.given('bench/bench.cave').read_text()}")
            path = bench.given("bench/bench.path")
            ours = bench.timedemo(quality, "--seed", "1", "--map", cave, "--path", path)["median_ms"]
            yield (f"`{quality}`, {scenery}, beside Godot", target,
                   f"{peer / ours:.1f}x ({ours:.1f} ms against {peer:.1f})")


def auto(bench: Bench) -> Rows:
    """A bot's first 100 turns in wet rock, the dearest scenery; then 40 in a window narrow enough to leave room."""
    walk = ("--bot", "fair", "--seed", "1", "--haste", "2", "--turns")
    tight = bench.timedemo("auto", *walk, "100")
    yield ("`auto`", "30 frames a second, without pumping",
           f"{1000 / tight['median_ms']:.0f} a second; {tight['scale_changes']} changes of scale in "
           f"{tight['frames']} frames, ending at {tight['scale']:.0%}")
    roomy = bench.timedemo("auto", *walk, "40", size="480x720")
    yield ("`auto`, with room (480x720)", "Settles on `high`", f"{roomy['scale']:.0%} scale")


def modes(bench: Bench) -> Rows:
    """A bot's first 150 turns in each mode. In The Works they take in dark rooms and lit ones."""
    walk = ("--bot", "fair", "--seed", "3", "--haste", "6", "--turns", "150", "--mode")
    escape = bench.timedemo("high", *walk, "escape")["median_ms"]
    for mode, title in (("night", "Long Night"), ("endless", "Endless"), ("depths", "Depths"), ("works", "The Works")):
        ours = bench.timedemo("high", *walk, mode)["median_ms"]
        yield f"{title} at `high`, beside Escape", "None", f"{ours / escape:.2f}x ({ours:.1f} ms against {escape:.1f})"
    plant = bench.timedemo("auto", *walk, "works")
    yield ("`auto` in The Works", "30 frames a second",
           f"{1000 / plant['median_ms']:.0f} a second, ending at {plant['scale']:.0%}")


def crowd(bench: Bench) -> Rows:
    """One room, with and without six creatures and three finds, as the gaze sweeps 20 degrees."""
    empty = "".join(sign if sign in "#@\n" else "." for sign in CROWDED_ROOM)
    path = bench.write("crowd.path", "".join(f"4.5 7.5 {yaw} -3\n" for yaw in range(-10, 11)))
    caves = [bench.write("crowded.cave", CROWDED_ROOM), bench.write("empty.cave", empty)]
    crowded_ms, empty_ms = median_ms_in_turn(bench, caves, path)
    yield ("Six creatures and props in view, one a tile away, at `high`", "At most 1.3x the empty frame",
           f"{crowded_ms / empty_ms:.2f}x ({crowded_ms:.1f} ms against {empty_ms:.1f})")


def walk(bench: Bench) -> Rows:
    """Every frame of play in 500 turns. Haste puts six times the baking in a frame, and saves minutes."""
    timing = bench.timedemo("high", *WALK, "--turns", "500", "--haste", "6")
    yield ("Worst frame of a 500-turn bot walk at `high`", "At most 2x the median",
           f"{timing['worst_ms'] / timing['median_ms']:.2f}x ({timing['worst_ms']:.1f} ms against "
           f"{timing['median_ms']:.1f}, of {timing['frames']} frames; {timing['digs']} tiles dug nearby; "
           f"{timing['worst_climb_ms']:.0f} ms in the dark of a climb; {timing['worst_ending_ms']:.0f} in an ending)")
    yield "Peak resident memory on that walk", "Under Godot's", f"{timing['megabytes']:.0f} MB"


def vast(bench: Bench) -> Rows:
    """The same walk through the same pillared galleries, repeated to fill a level of each size."""
    def galleries(side: int) -> Path:
        rows = ["".join("." if x % 8 < 3 or y % 8 < 3 else "#" for x in range(side)) for y in range(side)]
        return bench.write(f"{side}.cave", "@" + "\n".join(rows)[1:])

    path = bench.write("vast.path", "".join(f"{30 + step} 49.5 90 0\n" for step in range(20)))
    large_ms, small_ms = median_ms_in_turn(bench, [galleries(1000), galleries(100)], path)
    yield ("Frame on a 1000x1000 level, beside 100x100", "At most 1.1x",
           f"{large_ms / small_ms:.2f}x ({large_ms:.1f} ms against {small_ms:.1f})")


def launch(bench: Bench) -> Rows:
    """From starting `play` on the shared cave to its first frame: the median of three, after one to warm caches."""
    peer = bench.godot.launch_seconds
    launches = [bench.launch_seconds("--map", bench.given("bench/bench.cave")) for _ in range(4)]
    ours = statistics.median(launches[1:])
    yield ("Launch to first frame, warm", "At most 0.5x Godot's",
           f"{ours / peer:.2f}x ({ours:.2f} s against {peer:.2f})")


def memory(bench: Bench) -> Rows:
    """Peak resident memory along the shared path."""
    peer = bench.godot.megabytes
    cave, path = bench.given("bench/bench.cave"), bench.given("bench/bench.path")
    ours = bench.timedemo("high", "--seed", "1", "--map", cave, "--path", path)["megabytes"]
    yield ("Resident memory on Godot's scene, at `high`", "Under Godot's",
           f"{ours / peer:.2f}x ({ours:.0f} MB against {peer:.0f})")


def leaks(bench: Bench) -> Rows:
    """The median resident memory of a bot playing game after game, in haste and in a tiny window."""
    readings = bench.megabytes_over_time(*WALK, "--turns", "20000", "--haste", "100", "--size", "64x36")
    fifth = len(readings) // 5
    early, late = statistics.median(readings[fifth:2 * fifth]), statistics.median(readings[-fifth:])
    yield ("Resident memory over 20,000 turns: the last fifth, beside the second", "Flat",
           f"{late / early:.2f}x ({late:.0f} MB against {early:.0f})")


def rules(bench: Bench) -> Rows:
    """See rules_speed.cpp."""
    maps = [folder for folder in ([bench.shared / "data/movingai"] if bench.shared else []) if folder.is_dir()]
    for line in bench.run([bench.build / "tests/rules_speed", *maps]).output.splitlines():
        cells = [cell.strip() for cell in line.strip("|").split("|")]
        if len(cells) == 3 and cells[0] not in ("What", "---"):
            yield cells[0], cells[1], cells[2]


ROWS: dict[str, Callable[[Bench], Rows]] = {
    row.__name__: row for row in (frames, auto, modes, crowd, walk, vast, launch, memory, leaks, rules)}
