"""Prints a Rasa server's reply to each line of the input. The arguments are its port, its model and its process."""

import json
import os
import sys
import time
import urllib.request

port, model, process = sys.argv[1:]
opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def ask(path, body=None):
    request = urllib.request.Request(f"http://127.0.0.1:{port}/{path}", body, {"Content-Type": "application/json"})
    with opener.open(request, timeout=120) as response:
        return response.read().decode()


def wait_for_model():
    deadline = time.monotonic() + 600
    while time.monotonic() < deadline:
        os.kill(int(process), 0)  # This raises an error if the server has stopped.
        try:
            if model in ask("status"):
                return
        except OSError:
            pass
        time.sleep(1)
    sys.exit("The server didn't load the model.")


wait_for_model()
for message in sys.stdin.read().splitlines():
    if message:
        print(ask("model/parse", json.dumps({"text": message}).encode()))
