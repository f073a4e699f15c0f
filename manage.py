#!/usr/bin/env python3
"""Django's commands and the site's own, run in `.venv` when there is one."""

import os
import sys
from pathlib import Path

if __name__ == "__main__":
    python = Path(__file__).resolve().parent / ".venv" / "bin" / "python"
    if sys.prefix == sys.base_prefix and python.exists():
        os.execv(python, [str(python), *sys.argv])

    from rummysite.cli import main

    main()
