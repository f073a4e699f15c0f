from tests.visitors import words


def inbox_of(visitor):
    """The latest first. It reads them."""
    return list(map(words, visitor.page("/inbox/").select("#messages bdi")))


def banner(visitor, path="/rules/"):
    call = visitor.page(path).select_one("#call")
    return "" if call.has_attr("hidden") else words(call.p)


def unread(visitor):
    count = visitor.page("/rules/").select_one("#unread")
    return int(count.text) if count else 0


def challenge(host, other, **choices):
    host.start("/new/", **{"rules": "arcade", "challenge": other.player.pk} | choices)
