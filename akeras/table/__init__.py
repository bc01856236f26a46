"""The app that knows no game: campaigns, seats, the order queue, the journal and live push."""
