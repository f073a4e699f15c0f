"""Brings the catalogues up to date with the source: `python -m scripts.messages [NEW_LANGUAGE]`."""

import subprocess
import sys
from pathlib import Path

NOT_SHOWN_TO_PLAYERS = ("benchmarks", "node_modules", "tests", "training")

if __name__ == "__main__":
    command = [sys.executable, "manage.py", "makemessages", "--no-obsolete", "--add-location=file"]
    command += [f"--ignore={folder}" for folder in NOT_SHOWN_TO_PLAYERS]
    command += [f"--locale={language}" for language in sys.argv[1:]] or ["--all"]
    sys.exit(subprocess.call(command, cwd=Path(__file__).resolve().parent.parent))
