"""Cards divided into melds and the rest."""

from dataclasses import dataclass

from games.rules.cards import Cards, meaning, total


@dataclass(frozen=True, slots=True)
class Arrangement:
    melds: tuple[Cards, ...]
    unmelded: Cards

    @property
    def deadwood(self) -> int:
        return total(self.unmelded)


def is_set(meld: Cards) -> bool:
    return meaning(meld[0])[0] == meaning(meld[1])[0]
