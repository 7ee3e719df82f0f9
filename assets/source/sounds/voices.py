"""Records a story: its tapes, its telephone calls and the player's own lines, with the times of their subtitles."""
import tomllib
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path

import numpy as np

from .dsp import (RATE, Rng, Signal, duration, highpass, lowpass, mix, noise, peaked, respeed, samples, saturate, saw,
                  smear, swell, times, wander)
from .materials import click, grit, metal, ring, thud
from .recipe import Recipe
from .speech import compressed, speak, whispered
from .throat import breath

SPEECH_LEVEL = -13
LINE_GAP = 0.65
LAST_LINE_GAP = 1.2  # every tape turns on its last line


@dataclass(frozen=True)
class Medium:
    """How words reach the player."""
    record: Callable[["Script", Rng], Signal]
    lead: float  # before the first word
    tail: float  # after the last
    speed: float = 0.985
    level: float = SPEECH_LEVEL
    quality: int = 2
    rate: int = RATE


@dataclass(frozen=True)
class Script:
    name: str
    speaker: str
    lines: tuple[str, ...]
    medium: Medium


@cache
def perform(script: Script) -> list[tuple[float, Signal]]:
    """Each line, and when it starts."""
    takes, start = [], script.medium.lead
    for number, line in enumerate(script.lines):
        take = peaked(compressed(respeed(speak(script.speaker, line), script.medium.speed)))
        takes.append((start, take))
        start += duration(take) + (LAST_LINE_GAP if number == len(script.lines) - 2 else LINE_GAP)
    return takes


def tape_key(rng: Rng) -> Signal:
    return mix(0.5 * click(rng, 1100), (0.06, click(rng, 800)), (0.06, 0.6 * thud(rng, 120, 0.1)))


def tape(script: Script, rng: Rng) -> Signal:
    """Spoken in the cave, into a cheap recorder, beside something else that breathes."""
    takes = perform(script)
    words = mix(*takes)
    seconds = duration(words) + script.medium.tail
    gasps = [(start - 0.42, 0.06 * breath(rng, 0.38, "oei", 0.9, 0.7)) for start, _ in takes]
    company = (duration(words) + 0.1, 0.14 * breath(rng, 1.1, "aou", 1.45, 0.5))
    wow = 1 + 0.005 * wander(rng, seconds, 1.3) + 0.002 * np.sin(2 * np.pi * 9 * times(seconds))
    played = respeed(smear(rng, mix(words, company, *gasps), 0.9, 0.025), wow) * (1 + 0.06 * wander(rng, seconds, 5))
    worn = mix(saturate(played, 1.1), 0.003 * noise(rng, seconds, 200, 7000, 0.3) * swell(seconds, 0.5, 0.1),
               0.05 * grit(rng, 6 * swell(seconds, 0.5, 0.1), 1000, 5000))
    return mix((0, lowpass(highpass(worn, 150), 6200, 4)), 0.35 * tape_key(rng), (seconds - 0.15, 0.35 * tape_key(rng)))


def mutter(script: Script, rng: Rng) -> Signal:
    return mix((script.medium.lead - 0.37, 0.06 * breath(rng, 0.33, "oei", top=0.7)), *perform(script))


def telephone_bell(rng: Rng) -> Signal:
    return peaked(lowpass(mix(*((start + tap / 19, rng.uniform(0.5, 1) * metal(rng, (1180, 1420)[tap % 2], 0.5))
                                for start in (0, 0.62) for tap in range(8))), 6000))


def telephone(script: Script, rng: Rng) -> Signal:
    """A cracked bell, then a bad line. Whoever is calling breathes like someone asleep."""
    takes = perform(script)
    words = mix(*takes)
    seconds = duration(words) + script.medium.tail
    snores = [(start + duration(take), 0.1 * breath(rng, 0.6, "uoa", 0.95, 0.6)) for start, take in takes]
    opened = script.medium.lead - 0.5
    held = swell(seconds - opened, 0.5, 0.1)
    line = mix(0.006 * saw(np.full(len(held), 100.0)) * held, 0.003 * noise(rng, seconds - opened) * held,
               0.07 * grit(rng, 14 * held, 700, 3500))
    heard = mix(saturate(mix(words, *snores), 1.3), (opened, line), (opened, 0.4 * click(rng, 700)),
                (seconds - 0.12, 0.4 * click(rng, 560)))
    return mix(0.3 * telephone_bell(rng), lowpass(highpass(heard, 260), 4300, 4))


def sermon(script: Script, rng: Rng) -> Signal:
    """Slowed to a giant's throat, in a great room. The house whispers each word after him."""
    words = mix(*perform(script))
    spoken = smear(rng, mix(saturate(words, 1.8), (0.11, 0.22 * whispered(rng, words))), 1.6, 0.1)
    return spoken[:len(words) + samples(script.medium.tail)]


def tannoy(script: Script, rng: Rng) -> Signal:
    """Two sour chimes, then iron horns: the nearest, and the others down the shop a moment later."""
    words = mix(*perform(script))
    chimed = script.medium.lead - 1.5
    chimes = [(chimed + 0.4 * n, 0.3 * ring(rng, hertz, (1, 1.006, 2.76), 1.0)) for n, hertz in enumerate((880, 622))]
    horn = lowpass(highpass(mix(saturate(words, 1.6), *chimes), 320), 4200, 4)
    heard = mix(horn, (0.19, 0.16 * lowpass(horn, 2200)), (0.43, 0.07 * lowpass(horn, 1300)))
    return heard[:len(words) + samples(script.medium.tail)]


TAPE = Medium(tape, lead=1.2, tail=1.3, quality=1, rate=16000)
TELEPHONE = Medium(telephone, lead=1.9, tail=0.9, speed=0.94, quality=1, rate=16000)
MUTTER = Medium(mutter, lead=0.45, tail=0, level=SPEECH_LEVEL - 2, quality=3)  # after the sound of the find
ASIDE = Medium(mutter, lead=2.4, tail=0, level=SPEECH_LEVEL - 2, quality=2, rate=16000)  # after the door has slammed
SERMON = Medium(sermon, lead=1.8, tail=0.5, speed=0.74, quality=0, rate=16000)  # after the bell, or the roar
TANNOY = Medium(tannoy, lead=4.2, tail=0.4, speed=0.94, quality=0, rate=16000)  # after the generator has caught
REBUKE = replace(TANNOY, lead=2.4)  # after the lift has stalled


def scripts_of(story_file: Path) -> list[Script]:
    story = tomllib.loads(story_file.read_text(encoding="utf-8"))
    folder, finds, interludes = story_file.stem, story.get("finds", {}), story.get("interludes", {})
    tapes = [Script(f"{folder}/{name}", relic["speaker"], tuple(relic["lines"].splitlines()), TAPE)
             for name, relic in story.get("relics", {}).items()]
    mutters = [Script(f"{folder}/{item}_{number}", finds["speaker"], (line,), MUTTER)
               for item, lines in finds.items() if item != "speaker"
               for number, line in enumerate(lines.splitlines(), 1)]
    medium = TELEPHONE if interludes.get("speaker") == "operator" else ASIDE
    arrivals = [Script(f"{folder}/interlude_{level}", interludes["speaker"], tuple(lines.splitlines()), medium)
                for level, lines in interludes.items() if level != "speaker"]
    boss = story.get("boss", {})
    sermons = [Script(f"{folder}/{moment}", boss["speaker"], tuple(lines.splitlines()), SERMON)
               for moment, lines in boss.items() if moment != "speaker"]
    horns = story.get("tannoy", {})
    notices = [Script(f"{folder}/{moment}_{number}", horns["speaker"], (line,),
                      REBUKE if moment == "stalled" else TANNOY)
               for moment, lines in horns.items() if moment != "speaker"
               for number, line in enumerate(lines.splitlines(), 1)]
    return tapes + mutters + arrivals + sermons + notices


def recipe_of(script: Script) -> Recipe:
    medium = script.medium
    return Recipe(script.name, partial(medium.record, script), medium.level, quality=medium.quality, rate=medium.rate)


def write_times(scripts: list[Script], file: Path) -> None:
    rows = ["# Written by assets/source/make_sounds. Each recording's length, and each line's start and end, in ms.",
            "version = 1"]
    for script in scripts:
        spans = [[round(1000 * start), round(1000 * (start + duration(take)))] for start, take in perform(script)]
        length = spans[-1][1] + round(1000 * script.medium.tail)
        lines = ", ".join(f"{number} = {span}" for number, span in enumerate(spans, 1))
        rows.append(f"{Path(script.name).name} = {{ length = {length}, {lines} }}")
    file.write_text("\n".join(rows) + "\n", encoding="utf-8")
