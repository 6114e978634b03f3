"""What the side panels of conflicts, contests, challenges and nets have in common."""
