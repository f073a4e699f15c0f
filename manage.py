#!/usr/bin/env python3
"""Django's commands and the site's own, run in `.venv`, which it sets up if need be."""

import os
import subprocess
import sys
from pathlib import Path

if __name__ == "__main__":
    root = Path(__file__).resolve().parent
    if sys.prefix == sys.base_prefix:  # Inside any virtual environment, that one is used.
        if failure := subprocess.call([root / "scripts" / "setup"], stdin=subprocess.DEVNULL):
            sys.exit(failure)
        python = root / ".venv" / "bin" / "python"
        os.execv(python, [str(python), *sys.argv])

    from rummysite.cli import main

    main()
