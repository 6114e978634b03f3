"""The special rules. Each module joins the week through hooks, and the week knows none of them."""
