"""Importing this registers the rules, records and content that every game has."""

# ruff: noqa: F401
from utopia_nb.core.rules import first_chapter
from utopia_nb.story import homebrew, threads
from utopia_nb.story.cast import bringing_in, links, people
from utopia_nb.story.oracle import complications, draws, free_roll, questions
from utopia_nb.story.reference import articles
from utopia_nb.story.solo import clues, ending, job_offers, staples
from utopia_nb.story.storylets import checks, rules
from utopia_nb.story.world import outcomes, owed, turn
