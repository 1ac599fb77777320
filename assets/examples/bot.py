#!/usr/bin/env python3
"""This bot wins easy levels unseen. Its arguments are the command that starts the game:

    python3 bot.py monkeymaze bot --difficulty easy --seed 42 --record won.rec

Until the creatures notice the player, they move the same way whatever the player does. So the bot
waits at the start and watches them, and keeps track of every room that it could have reached safely
by now. When it could have reached an exit with the key, it rewinds to the start and runs that route.
This needs the unlimited rewind of the easy difficulty. It does not handle whistles, bananas or gates.
"""
import json
import subprocess
import sys
from typing import Any

Room = tuple[int, int]
Line = dict[str, Any]
Plans = dict[tuple[Room, bool], list[str]]  # the moves to each room, with the key or without

WAYS = {"north": (1, 0, -1), "east": (2, 1, 0), "south": (4, 0, 1), "west": (8, -1, 0)}
PATIENCE = 15000  # ticks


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


def choices(level: Line, room: Room) -> dict[str, Room]:
    x, y = room
    walls = level["walls"][y][x]
    ways = {way: (x + dx, y + dy) for way, (bit, dx, dy) in WAYS.items() if not walls & bit}
    return {"stop": room} | ways


def watch_one_step(game: Game) -> set[Room]:
    """Waits for as long as one room takes, and returns the rooms that were dangerous meanwhile."""
    danger: set[Room] = set()
    for _ in range(game.level["pace"]):
        game.play("wait")
        for monster in game.state["monsters"]:
            lit = [room for room in monster["watches"] if room not in game.level["bushes"]]
            danger.update((x, y) for x, y in [monster["room"], *lit, *monster["earshot"]])
    return danger


def find_plan(game: Game) -> list[str]:
    plans: Plans = {(tuple(game.level["start"]), False): []}
    while game.state["tick"] < PATIENCE:
        danger = watch_one_step(game)
        monkey = game.state["monkey"]
        key_room = tuple(monkey["room"]) if monkey["activity"] == "stop" else None
        longer: Plans = {}
        for (room, has_key), plan in plans.items():
            for move, to in choices(game.level, room).items():
                if room in danger or to in danger:
                    continue
                if has_key and list(to) in game.level["exits"]:
                    return plan + [move]
                longer[to, has_key or to == room == key_room] = plan + [move]
        plans = longer
    sys.exit("no way to win unseen")


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    game = Game(sys.argv[1:])
    plan = find_plan(game)
    game.play(f"rewind {game.state['tick']}")
    for move in plan:
        if game.state["status"] == "playing":
            game.play(f"{move} {game.level['pace']}")
    game.process.communicate()
    if game.state["status"] != "won":
        sys.exit("the plan went wrong")
    print(f"won in {game.state['tick']} ticks, seen {game.state['seen']} times")


if __name__ == "__main__":
    main()
