"""Tests in a real JupyterLab. This is a package so that they can share one browser."""
