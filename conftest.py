"""Settings that must hold before the tests import the kit."""

import os
import sys

# Container images often forbid bytecode. Each kernel would then compile the whole kit again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
