"""The HTML book and the printable sheet."""
