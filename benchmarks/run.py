"""Every table of docs/reference/speed.md. Each of these modules also runs on its own."""

import os
import platform

import clicks
import lengths
import reopen
import static_site
import writing
from report import options

if __name__ == "__main__":
    with options(__doc__) as arguments:
        print(f"Python {platform.python_version()}, {platform.platform()}, {os.cpu_count()} cores")
        for benchmark in (lengths, reopen, clicks, writing, static_site):
            benchmark.main(arguments)
        print(f"\nLoad average at the end: {os.getloadavg()[1]:.1f}")
