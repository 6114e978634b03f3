"""Software programming: programs, custom software and AIs."""
