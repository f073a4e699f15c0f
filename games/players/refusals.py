class Refusal(Exception):
    """Something that the site will not do. The message is a sentence for the player."""

    def __init__(self, sentence: str, status: int = 409) -> None:
        super().__init__(sentence)
        self.status = status
