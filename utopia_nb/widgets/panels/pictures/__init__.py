"""Adding and editing pictures, and the Maps tab."""
