#!/usr/bin/env python3
"""Wins easy levels unseen: it tries a step, and rewinds if that went wrong.

Give it the command that plays:

    python3 bot.py monkeymaze bot --difficulty easy --seed 42 --record won.rec

It needs the unlimited rewind of easy, and knows nothing of whistles, bananas or echoes.
"""
import json
import subprocess
import sys
from collections import Counter, deque
from typing import Any

Room = tuple[int, int]
Line = dict[str, Any]

WAYS = {"north": (1, 0, -1), "east": (2, 1, 0), "south": (4, 0, 1), "west": (8, -1, 0)}
STEPS_MAX = 900  # each takes the time of one room


class Game:
    def __init__(self, command: list[str]) -> None:
        self.process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
        )
        self.level = self.read()
        self.state = self.read()

    def read(self) -> Line:
        assert self.process.stdout
        line: Line = json.loads(self.process.stdout.readline() or '{"error": "the game ended"}')
        if "error" in line:
            sys.exit(line["error"])
        return line

    def play(self, move: str) -> None:
        print(move, file=self.process.stdin, flush=True)
        self.state = self.read()

    def ways_from(self, room: Room) -> dict[str, Room]:
        x, y = room
        walls = self.level["walls"][y][x]
        return {way: (x + dx, y + dy) for way, (bit, dx, dy) in WAYS.items() if not walls & bit}

    def distances_to_goal(self) -> dict[Room, int]:
        has_key = self.state["player"]["key"]
        goals = self.level["exits"] if has_key else [self.state["monkey"]["room"]]
        distances = {(x, y): 0 for x, y in goals}
        queue = deque(distances)
        while queue:
            room = queue.popleft()
            for neighbour in self.ways_from(room).values():
                if neighbour not in distances:
                    distances[neighbour] = distances[room] + 1
                    queue.append(neighbour)
        return distances


def search(game: Game, tried: set[tuple[int, Room, bool]], visits: Counter[Room]) -> bool:
    """Depth first from the present, to which it rewinds if there is no win from here."""
    state, pace = game.state, game.level["pace"]
    if state["status"] != "playing" or state["seen"] > 0:
        return bool(state["status"] == "won")

    # Until a monster notices the player, these three say all that the past has changed.
    tick, room, has_key = state["tick"], tuple(state["player"]["room"]), state["player"]["key"]
    if (tick, room, has_key) in tried or tick > STEPS_MAX * pace:
        return False
    tried.add((tick, room, has_key))
    visits[room] += 1

    # Nearest to the goal first, but a room where it keeps finding itself loses its appeal.
    distances = game.distances_to_goal()
    choices = game.ways_from(room) | {"stop": room}
    for move in sorted(choices, key=lambda way: distances[choices[way]] + visits[choices[way]] / 8):
        game.play(f"{move} {pace}")
        if search(game, tried, visits):
            return True
        game.play(f"rewind {game.state['tick'] - tick}")
    return False


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    game = Game(sys.argv[1:])
    if not search(game, set(), Counter()):
        sys.exit("no way to win unseen")
    print(f"won in {game.state['tick']} ticks")
    game.process.communicate()


if __name__ == "__main__":
    main()
