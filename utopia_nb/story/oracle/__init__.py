"""Answers, random tables and complications."""
