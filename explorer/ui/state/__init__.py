"""What the panels share: the open collection, what is being looked at, and the threads behind them."""
