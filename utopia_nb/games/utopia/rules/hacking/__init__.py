"""Hacking: simple and complex hacks, relays, programs and the systems they open."""
