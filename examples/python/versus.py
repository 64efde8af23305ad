"""Has the starter's choose() play a real game against the computer."""
import sys
from typing import Any

from starter import URL, call, choose


def play(setup: dict[str, Any]) -> Any:
    """Makes a game, plays its first player to the end, and returns it."""
    game = call("/generala", setup)
    path = "/generala/" + game["id"]
    while game["status"] == "playing":
        turn = game["turn"]
        me = next(p for p in game["players"] if p["name"] == turn["player"])
        move = choose({**turn, "scores": me["scores"]}) if turn["dice"] else {}
        game = call(path + ("/score" if "box" in move else "/roll"), move)
    return game


if __name__ == "__main__":
    level = sys.argv[1] if len(sys.argv) > 1 else "medium"
    finished = play({"players": ["My program"], "bots": [level]})
    for player in finished["players"]:
        print(f"{player['name']}: {player['total']}")
    print(f"The replay: {URL}/#/generala/{finished['id']}/replay")
