"""From facts to story: HTML, notebooks and data frames."""
