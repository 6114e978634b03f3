"""Exact odds, with no campaign needed."""

from utopia_nb.games.ghosting.odds import fate
from utopia_nb.games.utopia.odds import skill_roll

__all__ = ["fate", "skill_roll"]
