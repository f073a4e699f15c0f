"""What the bots of Canasta, Rommé and Rami share."""
