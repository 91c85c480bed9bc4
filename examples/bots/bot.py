"""A Parlor bot for any game that lists its legal moves. See docs/bot-kit.md."""

import json
import os
import random
import signal
import sys
import time
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.request import Request, urlopen
from uuid import uuid4

import websocket  # pip install websocket-client

USAGE = "Usage: BOT_TOKEN=... bot.py http://SERVER [CODE [PASSWORD]]"
PATIENCE = 45  # Seconds. The server pings a quiet socket well within this.


def choose(view):
    """Make this yours. view["table"] is what everyone sees, and view["you"] is your seat."""
    return random.choice(view["you"]["legal"])


class Bot:
    def __init__(self, server, token):
        self.server = server.rstrip("/")
        self.headers = {"Authorization": f"Bearer {token}"}
        self.unanswered = {}  # By id, to send again after a reconnect.

    def get(self, path):
        with urlopen(Request(self.server + path, headers=self.headers), timeout=PATIENCE) as reply:
            return json.load(reply)["items"]

    def send(self, type, id=None, **fields):
        message = {"type": type, "id": id or str(uuid4()), **fields}
        self.unanswered[message["id"]] = message
        self.socket.send(json.dumps(message))

    def handle(self, message):
        kind, room = message["type"], message.get("room")
        if kind == "room.view" and message.get("you", {}).get("legal"):
            you, move = message["you"], choose(message)
            print(f"{room} step {you['step']}: {json.dumps(move)}", flush=True)
            # The id names the turn, so the server takes one move however often it is sent.
            turn = f"{room}-{you['seat']}-{you['step']}"
            self.send("room.move", turn, room=room, step=you["step"], move=move)
        elif kind == "invite.received":
            accept = message["game"] in self.games
            self.send("invite.answer", message["invite"], invite=message["invite"], accept=accept)
        elif kind == "room.info" and message["game"] not in self.games:
            self.send("room.leave", room=room)
        elif kind == "error" and message["code"] in ("busy", "rate_limited", "unavailable"):
            raise ConnectionError(message["message"])
        elif kind in ("ack", "error"):
            self.unanswered.pop(message.get("id"), None)
            if kind == "error" and message.get("id") == "first-join":
                sys.exit(message["message"])
            if kind == "error" and message["code"] != "stale_step":
                print("Refused:", message["message"], file=sys.stderr)

    def play(self):
        """Plays at all of this account's tables, for as long as one connection lasts."""
        tables = self.get("/api/rooms")
        self.games = {game["id"] for game in self.get("/api/catalog") if game["listsMoves"]}
        address = self.server.replace("http", "ws", 1) + "/ws"
        self.socket = websocket.create_connection(address, PATIENCE, header=self.headers)
        try:
            for message in list(self.unanswered.values()):
                self.send(**message)
            for table in tables:
                self.send("room.join", table["roomId"], room=table["room"], roomId=table["roomId"])
            while text := self.socket.recv():
                self.handle(json.loads(text))
        finally:
            self.socket.shutdown()


def main(server="", code=None, password=None):
    if not server.startswith(("http://", "https://")) or not os.environ.get("BOT_TOKEN"):
        sys.exit(USAGE)
    bot = Bot(server, os.environ["BOT_TOKEN"].strip())
    if code:
        join = {"type": "room.join", "id": "first-join", "room": code, "password": password}
        bot.unanswered[join["id"]] = join
    while True:
        try:
            bot.play()
        except (OSError, HTTPException, websocket.WebSocketException) as failure:
            if isinstance(failure, HTTPError) and failure.code == 401:
                sys.exit("The server does not accept BOT_TOKEN.")
            print("Reconnecting:", failure, file=sys.stderr)
        time.sleep(random.uniform(0.25, 1))


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl+C needs no traceback.
    main(*sys.argv[1:4])
