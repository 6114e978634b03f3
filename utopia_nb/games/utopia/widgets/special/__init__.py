"""The special rules in a week: their offers under the news, and their tags on the status strip."""
