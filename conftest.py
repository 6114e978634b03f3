"""Settings that must hold before the tests import the kit."""

import gc
import os
import sys

# Container images often forbid bytecode. Each kernel would then compile the whole kit again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

# Parsed pages are many small objects, which the default of 700 would scan over and over.
gc.set_threshold(50_000)
