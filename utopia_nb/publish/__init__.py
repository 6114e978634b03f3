"""Everything that leaves a campaign: exports, shared copies, forks and backups."""
