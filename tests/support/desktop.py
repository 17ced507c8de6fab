"""An X server and folders of its own, for a test that starts the real program."""

import os

XVFB = ["xvfb-run", "-a", "-s", "-screen 0 1366x768x24"]
XVFB_AND_BUS = [*XVFB, "dbus-run-session", "--"]


def private_environment(folder):
    kinds = ("CONFIG_HOME", "DATA_HOME", "STATE_HOME", "CACHE_HOME", "RUNTIME_DIR")
    env = os.environ | {f"XDG_{kind}": str(folder) for kind in kinds} | {"QT_QPA_PLATFORM": "xcb"}
    env.pop("AT_SPI_BUS_ADDRESS", None)
    return env
