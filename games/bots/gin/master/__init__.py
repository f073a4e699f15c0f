"""The Master: networks that read the opponent, and judge each move."""
