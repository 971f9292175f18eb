"""The app for tests: its dispatcher by itself, or the real server in a process of its own."""

import base64
import html
import json
import os
import re
import shlex
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlencode

from sheets.web.campaigns import Campaigns
from sheets.web.dispatch import Dispatcher
from sheets.web.forms.values import FieldText

ROOT = Path(__file__).parent.parent
# CI names an installed copy here, to try the same work far from the checkout.
INSTALLED = shlex.split(os.environ.get("SHEETS_COMMAND", ""))


@contextmanager
def serving(folder, *arguments):
    """Gives the process, with its `address`. It must write nothing alarming on its way out."""
    command = [*(INSTALLED or [sys.executable, "-m", "sheets"]), "open", "--no-browser"]
    process = subprocess.Popen(
        [*command, *map(str, arguments or ["--port", 0])],
        cwd=folder,
        env=os.environ if INSTALLED else os.environ | {"PYTHONPATH": str(ROOT)},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )
    try:
        process.address = process.stdout.readline().strip()
        yield process
    finally:
        process.terminate()
        _, complaints = process.communicate(timeout=60)
    assert "Traceback" not in complaints, complaints


class Window:
    """Makes the calls that a page would, on the campaign in one folder."""

    def __init__(self, file):
        self.file = file
        self.name = file.parent.name
        self.campaigns = Campaigns(file.parent.parent)
        self.dispatcher = Dispatcher(self.campaigns)

    @property
    def snapshot(self):
        return self.campaigns.current(self.name)

    def raw(self, do, at=(), sender="referee", **fields):
        address = "#" + urlencode({"campaign": self.name} | dict(at), doseq=True)
        message = {"call": {"do": do, **fields}, "address": address}
        return self.dispatcher.answer(json.dumps(message).encode(), sender)

    def call(self, do, at=(), sender="referee", **fields):
        reply = json.loads(self.raw(do, at, sender, **fields))
        assert "went wrong" not in reply.get("error", "")
        return reply

    def look(self, **at):
        reply = self.call("look", at)
        assert "error" not in reply
        return "".join(reply["regions"].values())

    def field(self, record_id, key):
        return FieldText(self.snapshot, record_id, key)

    def type(self, record_id, key, text, stamp=None):
        stamp = stamp or self.field(record_id, key).stamp
        return self.call("edit", id=record_id, key=key, text=text, stamp=stamp)

    def do(self, request, **fields):
        return self.call("do", request=request, fields=fields, stamp=self.snapshot.version)

    def add(self, heading, owner=""):
        return self.call("add", heading=heading, owner=owner, stamp=self.snapshot.version)


def attributes(markup, name):
    found = re.findall(rf"""\s{name}=(?:"([^"]*)"|'([^']*)')""", markup)
    return [html.unescape(double or single) for double, single in found]


def uploaded(name, content):
    return {"name": name, "content": base64.b64encode(content).decode()}
