"""The Chromium that the browser tests and benchmarks drive."""

import os
import shutil

PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")


def chromium_path() -> str:
    for name in (os.environ.get("RUMMY_BROWSER", ""), *PROGRAMS):
        if path := shutil.which(name):
            return path
    raise FileNotFoundError("This needs Chromium on PATH, or its path in RUMMY_BROWSER.")
