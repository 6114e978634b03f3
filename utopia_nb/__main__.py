"""`python -m utopia_nb` is the `utopia` command."""

import sys

from utopia_nb.cli import main

if __name__ == "__main__":
    sys.exit(main())
