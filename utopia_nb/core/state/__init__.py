"""What a campaign holds, folded from the steps of its save."""
