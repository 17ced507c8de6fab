import os

from hypothesis import HealthCheck, settings

# What this machine's desktop and language happen to be must not reach a test.
for name in ("QT_QPA_PLATFORMTHEME", "QT_STYLE_OVERRIDE", "QT_IM_MODULE", "LANGUAGE", "LC_PAPER"):
    os.environ.pop(name, None)
os.environ.pop("SUDOKU_TABLE_TRANSLATION", None)
os.environ |= {"QT_QPA_PLATFORM": "offscreen", "LC_ALL": "C.UTF-8"}
# Qt reports on the sound servers and codecs that it finds, or does not find.
os.environ["QT_LOGGING_RULES"] = "qt.multimedia.*=false"

pytest_plugins = ["tests.support.pseudo"]

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    max_examples=30,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")
