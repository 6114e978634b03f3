"""The living world's dial, its agendas, and who knows of which deed."""
