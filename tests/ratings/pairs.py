"""People who meet through the queue."""

from tests.visitors import Visitor, member


def seek(visitor, rules="arcade", **more):
    """Presses Quick match. Says whether that led to a table."""
    assert visitor.post("/seek/", {"rules": rules, **more}).url == "/seek/"
    return arrive(visitor)


def arrive(visitor):
    answer = visitor.get("/seek/")
    if answer.status_code == 302:
        visitor.look(answer.url)
    return answer.status_code == 302


def paired(one=None, other=None, rules="arcade"):
    """The leader first."""
    one, other = one or member("Ada"), other or member("Bea")
    assert not seek(one, rules)
    assert seek(other, rules)
    assert arrive(one)
    return in_seat_order([one, other])


def guests():
    return paired(Visitor(), Visitor())


def in_seat_order(people):
    return sorted(people, key=lambda each: each.table_state.seat_of(each.player.pk).number)


def take_a_turn(visitor):
    visitor.look()
    visitor.move("draw stock", f"discard {visitor.table_state.cards.stock[0]}")


def under_way(people):
    """Each has moved, and it is the first seat's turn."""
    for person in people:
        take_a_turn(person)
    for person in people:
        person.look()
    return people


def rating(visitor):
    return visitor.player.ratings.get().skill.value
