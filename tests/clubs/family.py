"""A family's club, used through its pages."""

from tests.tournaments.events import new_club, play_out
from tests.visitors import Visitor, member, words


class Family:
    """Olive's private club, with everyone seated at its table."""

    def __init__(self, *names, **terms):
        self.owner = member("Olive")
        usual = {"private": "on", "rules": "gin", "hands": 1, "players": 1 + max(len(names), 1)}
        self.club = new_club(self.owner, **usual | terms)
        self.url = self.club.get_absolute_url()
        self.owner.start(f"{self.url}table/")
        self.people = [self.owner, *(Visitor() for _ in names)]
        for person, name in zip(self.people[1:], names, strict=True):
            person.start(self.club.link, name=name)

    def start(self):
        for person in self.people:
            person.start(f"{self.url}table/")
        host = self.people[[each.player for each in self.people].index(self._host())]
        host.look()
        host.act("start")

    def _host(self):
        table_state = self.owner.table_state
        return table_state.seat(table_state.table.host).player

    def play_match(self):
        self.start()
        play_out(self.owner.table_state.match)
        return self.owner.table_state.match


def rows(page, selector):
    return [[words(cell) for cell in row.select("th, td")] for row in page.select(selector)]
