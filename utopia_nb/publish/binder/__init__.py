"""A folder for GitHub and Binder."""
