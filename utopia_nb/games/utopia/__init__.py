"""The rules of Utopia, a module for each chapter of the book."""
