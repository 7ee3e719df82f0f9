"""Runs the game and its peer, Godot 3, and reads their figures."""
import json
import os
import re
import shutil
import subprocess
import time
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

Command = list[str | Path]
WINDOW = "1280x720"
SHOWN = "first frame shown"

# The peer's scene, which also says when its first frame is up.
TELLING_SCENE = f"""extends "cave.gd"

func _initialize():
\t._initialize()
\tVisualServer.connect("frame_post_draw", self, "tell", [], CONNECT_ONESHOT)

func tell():
\tprinterr("{SHOWN}")
"""


class Skipped(Exception):
    """Something that a row needs is not here."""


@dataclass
class Outcome:
    output: str
    peak_megabytes: float
    seconds_to_sign: float


@dataclass
class Peer:
    median_ms: float
    launch_seconds: float
    megabytes: float


class Bench:
    def __init__(self, build: Path, shared: Path | None, scratch: Path) -> None:
        self.build = build
        self.shared = shared
        self.scratch = scratch
        self.environment = {**os.environ, "ALSOFT_DRIVERS": "null", "XDG_CONFIG_HOME": str(scratch),
                            "XDG_DATA_HOME": str(scratch)}

    def run(self, command: Command, sign: str = "", stop_at_sign: bool = False) -> Outcome:
        """Also notes when a line with `sign` in it is first printed."""
        start = time.perf_counter()
        seconds = None
        output = ""
        with subprocess.Popen(command, env=self.environment, text=True, stdout=subprocess.PIPE,
                              stderr=subprocess.STDOUT) as process:
            for line in process.stdout or ():
                output += line
                if seconds is None and sign in line:
                    seconds = time.perf_counter() - start
                    if stop_at_sign:
                        process.terminate()
            _, status, usage = os.wait4(process.pid, 0)
        if seconds is None or (status != 0 and not stop_at_sign):
            raise RuntimeError(f"{' '.join(map(str, command))} failed:\n{output}")
        return Outcome(output, usage.ru_maxrss / 1024, seconds)

    def timedemo(self, quality: str, *options: str | Path, size: str = WINDOW) -> dict[str, float]:
        """Its own fields, and its peak resident `megabytes`."""
        outcome = self.run([self.build / "shadowlight", "timedemo", "--size", size, "--quality", quality, *options])
        return {**json.loads(outcome.output.splitlines()[-1]), "megabytes": outcome.peak_megabytes}

    def megabytes_over_time(self, *options: str) -> list[float]:
        """What a timedemo has resident, four times a second."""
        readings = []
        with subprocess.Popen([self.build / "shadowlight", "timedemo", *options], env=self.environment,
                              stdout=subprocess.DEVNULL) as process:
            while process.poll() is None:
                pages = int(Path(f"/proc/{process.pid}/statm").read_text().split()[1])
                readings.append(pages * os.sysconf("SC_PAGE_SIZE") / 2**20)
                time.sleep(0.25)
        if process.returncode != 0:
            raise RuntimeError(f"timedemo {' '.join(options)} failed")
        return readings

    def launch_seconds(self, *options: str | Path) -> float:
        command: Command = [self.build / "shadowlight", "play", "--size", WINDOW, "--trace", "/dev/stdout", *options]
        return self.run(command, sign='"turn"', stop_at_sign=True).seconds_to_sign

    def write(self, name: str, text: str) -> Path:
        (self.scratch / name).write_text(text)
        return self.scratch / name

    def given(self, name: str) -> Path:
        if not self.shared or not (self.shared / name).exists():
            raise Skipped(f"it needs a shared folder with {name}")
        return self.shared / name

    @cached_property
    def godot(self) -> Peer:
        """The better of its two drivers, figure by figure."""
        project = shutil.copytree(self.given("bench/godot"), self.scratch / "godot", dirs_exist_ok=True)
        if not shutil.which("godot3"):
            raise Skipped("godot3 is not installed")
        project.chmod(0o700)
        (project / "telling.gd").write_text(TELLING_SCENE)
        self.environment |= {"PEER_MAP": str(self.given("bench/bench.cave")),
                             "PEER_PATH": str(self.given("bench/bench.path"))}
        runs = [self.run(["godot3", "--path", project, "--video-driver", driver, "--audio-driver", "Dummy",
                          "--resolution", WINDOW, "-s", "telling.gd"], sign=SHOWN) for driver in ("GLES3", "GLES2")]
        return Peer(min(float(re.findall(r"median_ms=([\d.]+)", run.output)[0]) for run in runs),
                    min(run.seconds_to_sign for run in runs), min(run.peak_megabytes for run in runs))
