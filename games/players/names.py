"""Players' names: tidied, compared without regard to case, and kept from posing as others."""

import re
import secrets
import unicodedata
from functools import cache

import precis_i18n
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

SHORTEST, LONGEST = 2, 24
SEPARATORS = " -_.'"

_NICKNAME = precis_i18n.get_profile("NicknameCasePreserved")
_STROKED = str.maketrans("øłđħ", "oldh")
_BOT_NAMES = ("casual", "club", "expert", "master")
_GEMS = ("amber", "jade", "onyx", "pearl", "ruby", "topaz")
_RESERVED = (
    *("house", "the house", "computer", "a computer", "the computer", "par", "you", "rummy"),
    *("guest", "a guest", "a former player", "a private player", "a bot", "the bot"),
    *_BOT_NAMES,
    *(f"{level} {gem}" for level in _BOT_NAMES for gem in _GEMS),
)
_RESERVED_WORDS = ("bot", "mod", "mods", "staff", "official")
_STAFF_STEMS = ("admin", "moderator")

_MOODS = """Bold Brisk Calm Dapper Dashing Deft Gallant Gentle Gilded Jaunty Jazzy Jolly Keen Lucky
    Merry Nimble Noble Plucky Quiet Ritzy Silver Snappy Suave Sunny Swift Velvet Wily Witty"""
_CREATURES = """Badger Crane Falcon Finch Fox Gazelle Heron Ibis Jaguar Kestrel Lark Lynx Magpie
    Marten Ocelot Oriole Osprey Otter Owl Panther Peacock Plover Raven Sable Swan Tiger Wren"""


def guest_name() -> str:
    mood, creature = secrets.choice(_MOODS.split()), secrets.choice(_CREATURES.split())
    return f"{mood} {creature} {secrets.randbelow(9990) + 10}"


def is_generated(name: str) -> bool:
    mood, creature, number = [*name.split(" ", 2), "", ""][:3]
    return mood in _MOODS.split() and creature in _CREATURES.split() and number.isdecimal()


def labelled(name: str, *, is_bot: bool) -> str:
    """The label goes first, where no ellipsis cuts it off. No name may hold the word."""
    return _("BOT %(name)s") % {"name": name} if is_bot else name


def name_key(name: str) -> str:
    """The same for names that differ only in letter case or spacing."""
    return " ".join(unicodedata.normalize("NFKC", name).replace("’", "'").casefold().split())


def caseless(name: str) -> str:
    """As `name_key`, for Turkish too, whose dotted and dotless i have other capitals."""
    return name_key(name).replace("ı", "i").replace("i\u0307", "i")


def search_key(name: str) -> str:
    """Without case or accents. Folded here, as a database in the C locale folds only ASCII."""
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", caseless(name)))
    return unicodedata.normalize("NFC", bare).translate(_STROKED)


@cache
def _prototype(character: str) -> str:
    """The plainest of the characters that Unicode lists as looking like this one."""
    from confusable_homoglyphs.confusables import confusables_data  # a megabyte, seldom needed

    twins = [twin["c"].strip("\u200e") for twin in confusables_data.get(character, ())]
    letters = [twin for twin in twins if twin.isalnum()]
    return min([character, *letters], key=lambda text: (not text.isascii(), text))


def look_key(name: str) -> str:
    """The same for names that a reader could take for one another."""
    parts = unicodedata.normalize("NFKD", name)
    plain = "".join(part if part.isascii() else _prototype(part) for part in parts).casefold()
    # Capital I passes for l, and case is ignored, so i does too. A dot above an i is unseen.
    merged = plain.translate(str.maketrans("i10", "llo", SEPARATORS + "\u0307"))
    return merged.replace("rn", "m").replace("vv", "w")


def bar_key(name: str) -> str:
    """As `look_key`, and blind to accents too, so that adding one does not get round a bar."""
    return search_key(look_key(name))


def tidy(name: str) -> str:
    """The name as it will be shown. Raises ValidationError if it can be no name."""
    name = " ".join(name.replace("’", "'").split())
    try:
        name = _NICKNAME.enforce(name) if name else name
    except UnicodeError:
        raise ValidationError(_("A name can't hold invisible or control characters.")) from None
    if not SHORTEST <= len(name) <= LONGEST:
        lengths = {"shortest": SHORTEST, "longest": LONGEST}
        raise ValidationError(_("A name has %(shortest)d to %(longest)d characters.") % lengths)
    kinds = "".join("-" if c in SEPARATORS else unicodedata.category(c)[0] for c in name)
    if not re.fullmatch(r"[LN][LNM-]*", kinds) or "MMMM" in kinds:
        raise ValidationError(
            _("A name starts with a letter or digit, and holds only those, spaces and - _ . '")
        )
    return name


def check_not_reserved(name: str) -> None:
    look = look_key(name)
    words = [look_key(word) for word in re.split(f"[{re.escape(SEPARATORS)}]", name)]
    if (
        look in map(look_key, _RESERVED)
        or look_key("moderator") in look
        or {look, *words} & set(map(look_key, _RESERVED_WORDS))
        or any(word.startswith(tuple(map(look_key, _STAFF_STEMS))) for word in (look, *words))
    ):
        raise ValidationError(_("That name could be taken for a bot's or a moderator's."))
