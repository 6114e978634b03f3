"""What a shared copy may hold."""
