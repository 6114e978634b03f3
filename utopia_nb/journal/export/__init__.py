"""A campaign as a file to read, print, analyse or pass on."""
