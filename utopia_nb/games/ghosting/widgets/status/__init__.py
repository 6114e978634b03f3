"""The strip under the header: who is playing, their fate points and their harm."""
