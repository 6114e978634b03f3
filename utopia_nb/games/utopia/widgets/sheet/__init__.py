"""The Sheet tab. Other folders add the cards of abilities, equipment and software."""
