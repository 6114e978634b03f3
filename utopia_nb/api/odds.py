"""Exact odds, with no campaign needed."""

from utopia_nb.games.ghosting.odds import fate
from utopia_nb.games.utopia.challenge_odds import challenge
from utopia_nb.games.utopia.hacking.odds import hack
from utopia_nb.games.utopia.odds import skill_roll

__all__ = ["challenge", "fate", "hack", "skill_roll"]
