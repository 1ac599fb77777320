"""Fails unless each line of JSON on standard input has all that the same line of a file has."""
import json
import sys


def includes(new: object, old: object) -> bool:
    if isinstance(new, dict) and isinstance(old, dict):
        return all(key in new and includes(new[key], old[key]) for key in old)
    if isinstance(new, list) and isinstance(old, list):
        return len(new) == len(old) and all(map(includes, new, old))
    return new == old


with open(sys.argv[1], encoding="utf-8") as file:
    expected = [json.loads(line) for line in file]
sys.exit(0 if includes([json.loads(line) for line in sys.stdin], expected) else 1)
