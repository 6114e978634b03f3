"""The homebrew panel."""
