"""The rules in the kit's words, and why a result came out as it did."""
