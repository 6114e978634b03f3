"""The tray panel."""
