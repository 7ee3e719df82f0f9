"""Records the story: a tape for each relic and the player's own lines, with the times of their subtitles."""
import tomllib
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

import numpy as np

from .dsp import (Rng, Signal, duration, highpass, lowpass, mix, noise, peaked, respeed, saturate, smear, swell, times,
                  wander)
from .materials import click, grit, thud
from .recipe import Recipe
from .speech import compressed, speak
from .throat import breath

SPEECH_LEVEL = -13
TAPE_LEAD = 1.2  # from the play key to the first word
TAPE_TAIL = 1.3
LINE_GAP = 0.65
LAST_LINE_GAP = 1.2  # every tape turns on its last line
MUTTER_LEAD = 0.45  # room for the sound of picking the thing up


@dataclass(frozen=True)
class Script:
    name: str
    speaker: str
    lines: tuple[str, ...]
    on_tape: bool


@cache
def perform(script: Script) -> list[tuple[float, Signal]]:
    """Each line, and when it starts."""
    takes, start = [], TAPE_LEAD if script.on_tape else MUTTER_LEAD
    for number, line in enumerate(script.lines):
        take = peaked(compressed(respeed(speak(script.speaker, line), 0.985)))
        takes.append((start, take))
        start += duration(take) + (LAST_LINE_GAP if number == len(script.lines) - 2 else LINE_GAP)
    return takes


def tape_key(rng: Rng) -> Signal:
    return mix(0.5 * click(rng, 1100), (0.06, click(rng, 800)), (0.06, 0.6 * thud(rng, 120, 0.1)))


def tape(script: Script, rng: Rng) -> Signal:
    """Spoken in the cave, into a cheap recorder, beside something else that breathes."""
    takes = perform(script)
    words = mix(*takes)
    seconds = duration(words) + TAPE_TAIL
    gasps = [(start - 0.42, 0.06 * breath(rng, 0.38, "oei", 0.9, 0.7)) for start, _ in takes]
    company = (duration(words) + 0.1, 0.14 * breath(rng, 1.1, "aou", 1.45, 0.5))
    wow = 1 + 0.005 * wander(rng, seconds, 1.3) + 0.002 * np.sin(2 * np.pi * 9 * times(seconds))
    played = respeed(smear(rng, mix(words, company, *gasps), 0.9, 0.025), wow) * (1 + 0.06 * wander(rng, seconds, 5))
    worn = mix(saturate(played, 1.1), 0.003 * noise(rng, seconds, 200, 7000, 0.3) * swell(seconds, 0.5, 0.1),
               0.05 * grit(rng, 6 * swell(seconds, 0.5, 0.1), 1000, 5000))
    return mix((0, lowpass(highpass(worn, 150), 6200, 4)), 0.35 * tape_key(rng), (seconds - 0.15, 0.35 * tape_key(rng)))


def mutter(script: Script, rng: Rng) -> Signal:
    return mix((0.08, 0.06 * breath(rng, 0.33, "oei", top=0.7)), *perform(script))


def scripts_of(story_file: Path) -> list[Script]:
    story = tomllib.loads(story_file.read_text(encoding="utf-8"))
    folder, finds = story_file.stem, story["finds"]
    tapes = [Script(f"{folder}/{name}", relic["speaker"], tuple(relic["lines"].splitlines()), True)
             for name, relic in story["relics"].items()]
    return tapes + [Script(f"{folder}/{item}_{number}", finds["speaker"], (line,), False)
                    for item in ("key", "battery") for number, line in enumerate(finds[item].splitlines(), 1)]


def recipe_of(script: Script) -> Recipe:
    if script.on_tape:
        return Recipe(script.name, partial(tape, script), SPEECH_LEVEL, quality=2)
    return Recipe(script.name, partial(mutter, script), SPEECH_LEVEL - 2)


def write_times(scripts: list[Script], file: Path) -> None:
    rows = ["# Written by assets/source/make_sounds. Each recording's length, and each line's start and end, in ms.",
            "version = 1"]
    for script in scripts:
        spans = [[round(1000 * start), round(1000 * (start + duration(take)))] for start, take in perform(script)]
        length = spans[-1][1] + round(1000 * (TAPE_TAIL if script.on_tape else 0))
        lines = ", ".join(f"{number} = {span}" for number, span in enumerate(spans, 1))
        rows.append(f"{Path(script.name).name} = {{ length = {length}, {lines} }}")
    file.write_text("\n".join(rows) + "\n", encoding="utf-8")
