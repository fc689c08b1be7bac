"""Run inside a new network namespace. It makes a second, hosts there, and finds and joins from here."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

ROOT = Path(__file__).parents[2]
sys.path.insert(0, str(ROOT))

from game.network.discovery import Search

assert len(Path("/proc/net/route").read_text().splitlines()) <= 1, "this is no new namespace"
del os.environ["WINGOVER_NETWORK"]
PROGRAM = [sys.executable, ROOT / "main.py"]


def connect(prefix, device, address):
    for words in (
        f"address add {address}/24 dev {device}",
        f"link set {device} up",
        f"route add default dev {device}",
    ):
        subprocess.run([*prefix, "ip", *words.split()], check=True)


with subprocess.Popen(["unshare", "-n", "sh", "-c", "echo; exec sleep 80"], stdout=subprocess.PIPE) as other:
    try:
        other.stdout.readline()
        there = ["nsenter", "-n", "-t", str(other.pid)]
        subprocess.run(f"ip link add here type veth peer name there netns {other.pid}".split(), check=True)
        connect([], "here", "10.99.0.1")
        connect(there, "there", "10.99.0.2")
        command = [*there, *PROGRAM, "host", "dogfight", "--headless", "--code", "1234", "--seconds", "40"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as host:
            print(host.stdout.readline().strip())
            search = Search(time.monotonic())
            while search.is_running and not search.games:
                search.update(time.monotonic())
                time.sleep(0.05)
            for (address, _), title in search.games.items():
                print(title, address)
                trace = subprocess.check_output(
                    [*PROGRAM, "join", address, "--code", "1234", "--headless", "--seconds", "1"]
                )
                print(len(json.loads(trace.splitlines()[-1])["others"]), "other")
            host.terminate()
    finally:
        other.kill()
