"""Synthesise the sounds in resources/sounds. Run: python packaging/generators/sounds.py"""

import wave
from math import exp, sin, tau
from pathlib import Path
from struct import pack
from typing import NamedTuple

FOLDER = Path(__file__).resolve().parents[2] / "resources" / "sounds"
RATE = 22_050
ATTACK = 0.003
FADED = 6


class Strike(NamedTuple):
    """A struck note: when it starts and how long it rings in seconds, its pitch, its loudness."""

    start: float
    ring: float
    pitch: float
    level: float

    def at(self, time: float) -> float:
        age = time - self.start
        if not 0 <= age < self.ring:
            return 0.0
        tone = sin(tau * self.pitch * age) + 0.25 * sin(tau * self.pitch * 2.01 * age)
        return self.level * min(1, age / ATTACK) * exp(-FADED * age / self.ring) * tone


# Pitches stay below 1 kHz, where hearing lasts best with age.
SOUNDS = {
    "disk": [Strike(0, 0.07, 420, 0.25), Strike(0.025, 0.05, 690, 0.1)],
    "turn": [Strike(0, 0.1, 240, 0.2), Strike(0.3, 0.14, 190, 0.3)],
    "tick": [Strike(0, 0.09, 880, 0.18)],
    "time-up": [Strike(0, 0.6, 659, 0.22), Strike(0.2, 0.9, 440, 0.22)],
    "right": [Strike(0, 0.25, 659, 0.15), Strike(0.08, 0.4, 988, 0.13)],
    "wrong": [Strike(0, 0.3, 247, 0.24), Strike(0.16, 0.5, 185, 0.24)],
    "buzzer": [Strike(n * 0.045, 0.2, 523, 0.11) for n in range(5)],
    "result": [Strike(n * 0.13, 0.9, pitch, 0.16) for n, pitch in enumerate((392, 494, 587, 784))],
}


def write(name: str, strikes: list[Strike]) -> None:
    frames = round(RATE * max(strike.start + strike.ring for strike in strikes))
    samples = [round(32_767 * sum(s.at(frame / RATE) for s in strikes)) for frame in range(frames)]
    with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
        file.setparams((1, 2, RATE, frames, "NONE", ""))
        file.writeframes(pack(f"<{frames}h", *samples))


if __name__ == "__main__":
    for name, strikes in SOUNDS.items():
        write(name, strikes)
