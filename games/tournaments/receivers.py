from typing import Any

from django.dispatch import receiver

from games.tournaments import duplicate, running
from games.tournaments.models import Entry
from leaderboard.models import Case
from leaderboard.moderation.holds import hold_judged


@receiver(hold_judged)
def rank_again(case: Case, **kwargs: Any) -> None:
    for entry in Entry.objects.filter(case=case).exclude(withheld=case.withheld):
        if tournament := running.lock(entry.tournament_id):
            Entry.objects.filter(pk=entry.pk).update(withheld=case.withheld)
            duplicate.rank(tournament)
            tournament.change()
