#!/usr/bin/env python3
"""Grades several bots on the same seeds, and prints a table with the best bot first:

    python3 grade.py --seeds 50 --options='--difficulty hard' 'python3 bot.py' ./other-bot

Each bot is a shell command that reads the game's JSON on standard input and writes moves on
standard output. This script starts the game and reads the results from its recordings, so a bot
neither chooses its level nor reports its own score. It is not a sandbox: the bots run with your
permissions.
"""
import argparse
import contextlib
import os
import shlex
import signal
import statistics
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

Report = dict[str, str]  # the keys that `monkeymaze replay --verify` prints


@dataclass
class Grade:
    bot: str
    reports: list[Report]
    timeouts: int

    def having(self, result: str) -> list[Report]:
        return [report for report in self.reports if report["result"] == result]


def play(bot: str, game_command: list[str], seconds: float) -> bool:
    """Connects a bot to one game. Returns whether the bot had to be stopped for taking too long."""
    pipe = subprocess.PIPE
    with subprocess.Popen(game_command, stdin=pipe, stdout=pipe) as game:
        assert game.stdin and game.stdout
        # The bot gets its own process group, so that its child processes can be stopped with it.
        with subprocess.Popen(
            bot, shell=True, stdin=game.stdout, stdout=game.stdin, start_new_session=True
        ) as player:
            game.stdin.close()
            try:
                player.wait(seconds)
            except subprocess.TimeoutExpired:
                return True
            finally:
                with contextlib.suppress(ProcessLookupError):
                    os.killpg(player.pid, signal.SIGKILL)
                # The game plays any moves that are still waiting, writes its recording and exits.
                game.stdout.read()
    return False


def verify(program: str, recording: Path) -> Report:
    command = [program, "replay", str(recording), "--verify"]
    printed = subprocess.run(command, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout
    return dict(line.split(": ", 1) for line in printed.splitlines())


def grade(bot: str, folder: Path, arguments: argparse.Namespace) -> Grade:
    folder.mkdir(parents=True)
    result = Grade(bot, [], 0)
    for seed in range(arguments.first, arguments.first + arguments.seeds):
        recording = folder / f"seed-{seed}.rec"
        command = [arguments.game, "bot", *shlex.split(arguments.options), f"--seed={seed}"]
        command += [f"--ticks={arguments.ticks}", f"--record={recording}"]
        result.timeouts += play(bot, command, arguments.seconds)
        if not recording.exists():
            sys.exit(f"this command recorded nothing: {shlex.join(command)}")
        result.reports.append(verify(arguments.game, recording))
    return result


def print_table(grades: list[Grade]) -> None:
    row = "{:>5} {:>7} {:>5} {:>11} {:>9} {:>13}  {}"
    print(row.format("won", "unseen", "lost", "unfinished", "timeouts", "median ticks", "bot"))
    for each in sorted(grades, key=lambda each: -len(each.having("won"))):
        wins = each.having("won")
        unseen = sum(win["seen"] == "0" for win in wins)
        ticks = statistics.median_low(int(win["ticks"]) for win in wins) if wins else "-"
        lost, unfinished = len(each.having("lost")), len(each.having("unfinished"))
        print(row.format(len(wins), unseen, lost, unfinished, each.timeouts, ticks, each.bot))


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("bots", nargs="+", metavar="BOT", help="the shell command of a bot")
    parser.add_argument("--seeds", type=int, default=20, help="the number of levels (20)")
    parser.add_argument("--first", type=int, default=1, help="the first seed (1)")
    parser.add_argument("--ticks", type=int, default=6000, help="a run is lost at this tick (6000)")
    parser.add_argument("--seconds", type=float, default=10, help="real time for each run (10)")
    parser.add_argument("--options", default="", help="more level options for the game")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="keep the recordings there")
    parser.add_argument("--game", default="monkeymaze", help="the game's program (monkeymaze)")
    return parser.parse_args()


def main() -> None:
    arguments = parse_arguments()
    with tempfile.TemporaryDirectory() as scratch:
        folder = arguments.keep or Path(scratch)
        try:
            bots = enumerate(arguments.bots, 1)
            grades = [grade(bot, folder / f"bot-{number}", arguments) for number, bot in bots]
        except (OSError, subprocess.CalledProcessError) as error:
            sys.exit(str(error))
    print_table(grades)


if __name__ == "__main__":
    main()
