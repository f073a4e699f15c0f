"""What Canasta, Rommé and Rami share: a first meld must reach a minimum, so a move has steps."""
