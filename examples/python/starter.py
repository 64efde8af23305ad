"""Plays a trial of Generala. Change choose(), and run it again."""
import json
import os
import sys
import time
from operator import itemgetter
from typing import Any
from urllib.error import HTTPError, URLError
from urllib.request import Request, urlopen

URL = os.environ.get("CUBILETE_URL", "http://127.0.0.1:8080").rstrip("/")
HEADERS = {"Authorization": "Bearer " + os.environ.get("CUBILETE_TOKEN", ""),
           "X-API-Key": os.environ.get("CUBILETE_API_KEY", "")}


def choose(position: dict[str, Any]) -> dict[str, Any]:
    """Gives {"box": "full"} to score, or {"holdFaces": [3, 3]} to throw."""
    dice = position["dice"]
    face = max(dice, key=dice.count)
    if position["rollsLeft"] > 0 and dice.count(face) < 5:
        return {"holdFaces": [face] * dice.count(face)}
    return {"box": max(position["options"], key=itemgetter("points"))["box"]}


def call(path: str, body: Any = None, accept: str = "application/json") -> Any:
    data = None if body is None else json.dumps(body).encode()
    request = Request(URL + path, data, {**HEADERS, "Accept": accept})
    while True:
        try:
            with urlopen(request) as answer:
                return json.load(answer) if "json" in accept else answer.read()
        except HTTPError as refusal:
            if refusal.code not in (429, 503):
                sys.exit(json.load(refusal)["detail"])
            time.sleep(int(refusal.headers.get("Retry-After", 1)))
        except URLError as failure:
            sys.exit(f"Cannot reach {URL}: {failure.reason}")


if __name__ == "__main__":
    fields = dict(arg.partition("=")[::2] for arg in sys.argv[1:])  # seed=demo
    games = int(fields.pop("games", 1000))
    trial = call("/generala/trials", {"games": games, **fields})
    path = "/generala/trials/" + trial["id"]
    while trial["positions"]:
        moves = [choose(position) for position in trial["positions"]]
        trial = call(path + "/moves", {"step": trial["step"], "moves": moves})
    sys.stdout.buffer.write(call(path, accept="text/plain"))
    print(f"\nIn a browser: {URL}/#{path}")
