#!/usr/bin/python3
"""Make the README's animation: play decoy.level with the keys in decoy.keys, record what the game
sends to its terminal, and draw that recording as a GIF."""
import argparse
import fcntl
import functools
import os
import pty
import select
import shlex
import struct
import subprocess
import sys
import tempfile
import termios
import time
from pathlib import Path
from typing import Iterator, NamedTuple

import pyte  # type: ignore[import]
from PIL import Image, ImageDraw, ImageFont  # type: ignore[import]

HERE = Path(__file__).resolve().parent
COLUMNS, ROWS = 80, 24
CELL_WIDTH, CELL_HEIGHT, MARGIN = 9, 18, 9
FONT_SIZE, BASELINE = 15, 14
FRAME_MS = 60
PATIENCE_SECONDS = 10
TERM = "rxvt-256color"  # pyte lacks some of the sequences that curses sends to xterm
KEYS = {"up": "\033[A", "down": "\033[B", "right": "\033[C", "left": "\033[D", "space": " "}


class Output(NamedTuple):
    seconds: float
    data: bytes


class Terminal:
    """The far end of the game's pseudo-terminal, which records all that it is sent."""

    def __init__(self, descriptor: int) -> None:
        self.descriptor = descriptor
        self.screen = pyte.Screen(COLUMNS, ROWS)
        self.stream = pyte.ByteStream(self.screen)
        self.recording: list[Output] = []

    def read_until(self, deadline: float) -> bool:
        """Take one piece of output; False if the deadline comes first."""
        left = deadline - time.monotonic()
        if left <= 0 or not select.select([self.descriptor], [], [], left)[0]:
            return False
        data = os.read(self.descriptor, 65536)
        self.recording.append(Output(time.monotonic(), data))
        self.stream.feed(data)
        return True

    def wait(self, seconds: float) -> None:
        deadline = time.monotonic() + seconds
        while self.read_until(deadline):
            pass
        self.recording.append(Output(deadline, b""))

    def wait_for(self, words: str) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not any(words in row for row in self.screen.display):
            if not self.read_until(deadline):
                sys.exit("\n".join([*self.screen.display, f"The game never showed '{words}'."]))

    def follow(self, line: str) -> None:
        """Do one line of decoy.keys."""
        cue, *keys = shlex.split(line)
        if line.startswith('"'):
            self.wait_for(cue)
        else:
            self.wait(float(cue))
        os.write(self.descriptor, "".join(KEYS.get(key, key) for key in keys).encode())


def record(program: Path) -> list[Output]:
    ours, games = pty.openpty()
    fcntl.ioctl(games, termios.TIOCSWINSZ, struct.pack("4H", ROWS, COLUMNS, 0, 0))
    terminal = Terminal(ours)
    with tempfile.TemporaryDirectory() as home:
        game = subprocess.Popen([program.resolve(), "--level", "decoy.level"], cwd=HERE,
                                stdin=games, stdout=games, stderr=games, start_new_session=True,
                                env={"HOME": home, "TERM": TERM, "LANG": "C.UTF-8"})
        try:
            for line in (HERE / "decoy.keys").read_text().splitlines():
                if line and not line.startswith("#"):
                    terminal.follow(line)
        finally:
            game.kill()
            game.wait()
    return terminal.recording


@functools.cache
def draw_cell(cell: pyte.screens.Char) -> Image.Image:
    ink, paper = ("black" if name == "default" else f"#{name}" for name in (cell.fg, cell.bg))
    if cell.reverse:
        ink, paper = paper, ink
    image = Image.new("RGB", (CELL_WIDTH, CELL_HEIGHT), paper)
    half = CELL_HEIGHT // 2
    blocks = {"▀": (0, half), "▄": (half, CELL_HEIGHT), "█": (0, CELL_HEIGHT)}
    if cell.data in blocks:  # a font's own would leave seams
        top, bottom = blocks[cell.data]
        image.paste(ink, (0, top, CELL_WIDTH, bottom))
    else:
        name = "DejaVuSansMono-Bold.ttf" if cell.bold else "DejaVuSansMono.ttf"
        font = ImageFont.truetype(name, FONT_SIZE)
        ImageDraw.Draw(image).text((0, BASELINE), cell.data, ink, font, anchor="ls")
    return image


def draw_screen(screen: pyte.Screen) -> Image.Image:
    size = (COLUMNS * CELL_WIDTH + 2 * MARGIN, ROWS * CELL_HEIGHT + 2 * MARGIN)
    image = Image.new("RGB", size, draw_cell(screen.buffer[0][0]).getpixel((0, 0)))
    for y in range(ROWS):
        for x in range(COLUMNS):
            corner = (MARGIN + x * CELL_WIDTH, MARGIN + y * CELL_HEIGHT)
            image.paste(draw_cell(screen.buffer[y][x]), corner)
    return image


def draw_frames(recording: list[Output]) -> Iterator[Image.Image]:
    screen = pyte.Screen(COLUMNS, ROWS)
    stream = pyte.ByteStream(screen)
    palette = Image.new("P", (1, 1))  # one for every frame, so that only the changes are stored
    palette.putpalette(bytes.fromhex("".join(pyte.graphics.FG_BG_256)))
    due = recording[0].seconds + 0.5  # by then the first picture is whole
    for output in recording:
        while due < output.seconds:
            yield draw_screen(screen).quantize(palette=palette, dither=Image.Dither.NONE)
            due += FRAME_MS / 1000
        stream.feed(output.data)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="the game's binary")
    parser.add_argument("gif", type=Path, help="the file to write")
    arguments = parser.parse_args()
    first, *rest = draw_frames(record(arguments.program))
    first.save(arguments.gif, save_all=True, append_images=rest, duration=FRAME_MS, loop=0,
               optimize=False)
    subprocess.run(["gifsicle", "--batch", "-O3", arguments.gif], check=True)


if __name__ == "__main__":
    main()
