"""Daily deals, links and replays: games that pass between days and devices."""
