"""Settings that must hold before the tests import the kit."""

import gc
import os
import sys
from pathlib import Path

# Container images often forbid bytecode. Each kernel would then compile the whole kit again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

# Subprocesses too find this checkout first.
ROOT = Path(__file__).parent
paths = [str(ROOT), str(ROOT / "tests/support/stubs")]
sys.path[:0] = paths
os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [*paths, os.getenv("PYTHONPATH")]))

# Parsed pages are many small objects, which the default of 700 would scan over and over.
gc.set_threshold(50_000)
