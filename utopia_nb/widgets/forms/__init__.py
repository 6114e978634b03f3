"""Forms and prompts, made from the rules' signatures."""
