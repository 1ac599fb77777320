#!/usr/bin/env python3
"""A short bot to start from. Its arguments are the command that starts the game:

    python3 bot.py monkeymaze bot --seed 42 --ticks 6000 --record run.rec

Without arguments it plays through its own standard input and output, as grade.py expects.

In each room it takes one step along the shortest way to the monkey, or to an exit once it has the
key, that avoids the monsters and their light. It neither predicts the patrols nor rewinds, and it
does not understand bushes, bananas, whistles, echoes or gates. Those are yours to add.
"""
import json
import subprocess
import sys
from collections import deque
from collections.abc import Iterable
from typing import IO, Any

Room = tuple[int, int]
Line = dict[str, Any]

# For each direction: its bit in a room's walls, and the change in x and y.
WAYS = {"north": (1, 0, -1), "east": (2, 1, 0), "south": (4, 0, 1), "west": (8, -1, 0)}
PATIENCE = 30000  # The bot gives up at this tick if the game has no --ticks.
MARGIN = 2  # It keeps more than this many rooms between itself and danger, if it can.


def rooms(listed: Iterable[list[int]]) -> set[Room]:
    return {(x, y) for x, y in listed}


def neighbours(level: Line, room: Room) -> dict[str, Room]:
    x, y = room
    walls = level["walls"][y][x]
    return {way: (x + dx, y + dy) for way, (bit, dx, dy) in WAYS.items() if not walls & bit}


def distances(level: Line, sources: set[Room], avoided: set[Room]) -> dict[Room, int]:
    """Returns the length of the walk from the nearest source to each room that can be reached."""
    found = dict.fromkeys(sources - avoided, 0)
    queue = deque(found)
    while queue:
        room = queue.popleft()
        for near in neighbours(level, room).values():
            if near not in found and near not in avoided:
                found[near] = found[room] + 1
                queue.append(near)
    return found


def choose_move(level: Line, state: Line) -> str:
    if state["status"] == "caught":
        return "respawn"
    player, monsters = state["player"], state["monsters"]
    here = (player["room"][0], player["room"][1])
    goals = rooms(level["exits"] if player["key"] else [state["monkey"]["room"]])
    danger = rooms(monster["room"] for monster in monsters)
    if not state["hunted"]:
        danger |= rooms(room for each in monsters for room in each["watches"] + each["earshot"])
    to_danger = distances(level, danger, set())
    to_goal = distances(level, goals, set())
    safely_to_goal = distances(level, goals, danger)
    options = {"stop": here} | neighbours(level, here)

    def cost(move: str) -> tuple[int, int, int]:
        room, far = options[move], level["width"] * level["height"]
        safety = min(to_danger.get(room, far), MARGIN + 1)
        return -safety, safely_to_goal.get(room, far), to_goal.get(room, far)

    return f"{min(options, key=cost)} {level['pace']}"


def read(replies: IO[str]) -> Line:
    line: Line = json.loads(replies.readline() or '{"error": "the game ended"}')
    if "error" in line:
        sys.exit(line["error"])
    return line


def play(replies: IO[str], moves: IO[str]) -> Line:
    """Plays one level and returns its last state."""
    level, state = read(replies), read(replies)
    while state["status"] in ("playing", "caught") and state["tick"] < PATIENCE:
        print(choose_move(level, state), file=moves, flush=True)
        state = read(replies)
    return state


def main() -> None:
    if len(sys.argv) > 1:
        pipe = subprocess.PIPE
        with subprocess.Popen(sys.argv[1:], stdin=pipe, stdout=pipe, encoding="utf-8") as game:
            assert game.stdout and game.stdin
            state = play(game.stdout, game.stdin)
        result = "gave up" if state["status"] in ("playing", "caught") else state["status"]
        print(f"{result} in {state['tick']} ticks, seen {state['seen']} times")
    elif sys.stdin.isatty():
        sys.exit(__doc__)
    else:
        play(sys.stdin, sys.stdout)


if __name__ == "__main__":
    main()
