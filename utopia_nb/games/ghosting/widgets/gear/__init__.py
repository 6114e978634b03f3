"""The Gear tab and its pages, and the gear in the status strip."""
