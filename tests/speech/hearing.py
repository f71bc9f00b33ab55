"""Outputs for tests: one that only lists what it is told, and a real speech-dispatcher."""

import os
import re
import subprocess
import time
from contextlib import contextmanager


class Ear:
    """`heard` holds every utterance. `since_cut` are those that no key has cut off."""

    def __init__(self):
        self.heard = []
        self.since_cut = []
        self.failed = False
        self.talking = False

    def say(self, text):
        self.heard.append(text)
        self.since_cut.append(text)

    def cut(self):
        self.since_cut = []
        self.talking = False

    def close(self):
        pass

    @property
    def latest(self):
        return " ".join(self.since_cut)


def listening(driver):
    """Switch speech on by its key, into an ear."""
    ear = Ear()
    driver.stage.speech.connect = lambda: ear
    driver.press("f2")
    return ear


@contextmanager
def speech_dispatcher(folder):
    """A server of its own, on a socket in this folder, whose sound goes nowhere.

    Gives the environment that leads to it, and a function that lists what it has been asked to say.
    """
    for name in ("conf", "log", "run"):
        (folder / name).mkdir()
    configuration = (
        'AudioOutputMethod "alsa"',
        'AudioALSADevice "null"',
        'AddModule "espeak-ng" "sd_espeak-ng" "/etc/speech-dispatcher/modules/espeak-ng.conf"',
        "DefaultModule espeak-ng",
    )
    (folder / "conf/speechd.conf").write_text("\n".join(configuration) + "\n", encoding="utf-8")
    socket = folder / "s"
    environment = {
        "HOME": str(folder),
        "XDG_RUNTIME_DIR": str(folder / "run"),
        "SPEECHD_ADDRESS": f"unix_socket:{socket}",
        # No session bus, so that a developer's own screen reader is not the one that answers.
        "DBUS_SESSION_BUS_ADDRESS": "disabled:",
    }
    options = ["-s", "-t", "0", "-l", "5", "-C", folder / "conf", "-L", folder / "log", "-c", "unix_socket"]
    command = ["speech-dispatcher", *options, "-S", socket, "-P", folder / "pid"]

    def spoken():
        log = (folder / "log/speech-dispatcher.log").read_text(encoding="utf-8", errors="replace")
        return re.findall(r"Queueing message \|(.*?)\| with priority", log)

    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=os.environ | environment, **quiet) as server:
        try:
            wait_for(socket.exists)
            yield environment, spoken
        finally:
            server.terminate()


def wait_for(condition):
    for _look in range(12_000):
        if condition():
            return
        time.sleep(0.005)
    raise AssertionError("it never happened")
