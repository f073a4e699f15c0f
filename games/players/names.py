"""Players' names: tidied, compared without regard to case, and kept from posing as others."""

import re
import secrets
import unicodedata
from functools import cache

import precis_i18n
from django.conf import settings
from django.core.exceptions import ValidationError
from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

SHORTEST, LONGEST = 2, 24
MAX_TYPED_NAME = 100  # A form keeps this much of a name that it refuses.
SEPARATORS = " -_.'"

_NICKNAME = precis_i18n.get_profile("NicknameCasePreserved")
_STROKED = str.maketrans("øłđħ", "oldh")
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"  # Unicode calls these letters or symbols.

# Each of these is reserved as every language of the site has it.
_BOT_NAMES = ("Casual", "Club", "Regular", "Expert", "Master")
_GEMS = ("Amber", "Jade", "Onyx", "Pearl", "Ruby", "Topaz")
_SITES_OWN = ("The House", "Par", "You", "A bot", "A former player", "A private player")
# Translators: Names that nobody may take. List your language's own, with commas between.
_RESERVED = gettext_noop(
    "rummy, house, computer, a computer, the computer, guest, a guest, the bot"
)
# Translators: Words that no name may hold. List your language's own, with commas between.
_RESERVED_WORDS = gettext_noop("bot, mod, mods, staff, official")
# Translators: No word of a name may begin with one of these. List them with commas between.
_STAFF_STEMS = gettext_noop("admin, moderator")

# Translators: Words for guests' names, with spaces between. Each must suit each of the animals.
_MOODS = gettext_noop(
    "Bold Brisk Calm Dapper Dashing Deft Gallant Gentle Gilded Jaunty Jazzy Jolly Keen Lucky "
    "Merry Nimble Noble Plucky Quiet Ritzy Silver Snappy Suave Sunny Swift Velvet Wily Witty"
)
# Translators: Animals for guests' names, with spaces between. Choose ones of a single gender.
_CREATURES = gettext_noop(
    "Badger Crane Falcon Finch Fox Gazelle Heron Ibis Jaguar Kestrel Lark Lynx Magpie "
    "Marten Ocelot Oriole Osprey Otter Owl Panther Peacock Plover Raven Sable Swan Tiger Wren"
)


def guest_name() -> str:
    """In the language of the page that makes the guest."""
    return _("%(mood)s %(animal)s %(number)d") % {
        "mood": secrets.choice(_(_MOODS).split()),
        "animal": secrets.choice(_(_CREATURES).split()),
        "number": secrets.randbelow(9990) + 10,
    }


@cache
def _generated_words() -> set[str]:
    found: set[str] = set()
    for language, __ in settings.LANGUAGES:
        with translation.override(language):
            found.update(_(_MOODS).split(), _(_CREATURES).split())
    return found


def is_generated(name: str) -> bool:
    first, second, number = [*name.split(" ", 2), "", ""][:3]
    return {first, second} <= _generated_words() and number.isdecimal()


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


def is_printable(text: str) -> bool:
    """The two joiners belong in emoji, and in Persian and Indic writing."""
    return text.translate({0x200C: None, 0x200D: None}).isprintable()


def is_visible(text: str) -> bool:
    """Whether anything of it would show on a page."""
    return any(unicodedata.category(c)[0] in "LNPS" and c not in _BLANKS for c in text)


def _sites_own_names() -> list[str]:
    """In the active language. An article can be left off, and the name still deceives."""
    seats = (
        _("%(bot)s %(gem)s") % {"bot": _(bot), "gem": _(gem)} for bot in _BOT_NAMES for gem in _GEMS
    )
    own = [_(name) for name in _SITES_OWN]
    bare = (rest for first, __, rest in (name.partition(" ") for name in own) if len(first) <= 3)
    return [*own, *filter(None, bare), *map(_, _BOT_NAMES), *seats, *_(_RESERVED).split(",")]


@cache
def _reserved() -> tuple[set[str], set[str], set[str]]:
    """The keys of whole names, of words, and of the beginnings of words."""
    names: set[str] = set()
    words: set[str] = set()
    stems: set[str] = set()
    for language, __ in settings.LANGUAGES:
        with translation.override(language):
            names.update(map(bar_key, _sites_own_names()))
            words.update(map(bar_key, _(_RESERVED_WORDS).split(",")))
            stems.update(map(bar_key, _(_STAFF_STEMS).split(",")))
    return names, words, stems


def check_not_reserved(name: str) -> None:
    names, reserved_words, stems = _reserved()
    whole = bar_key(name)
    words = {whole, *map(bar_key, re.split(f"[{re.escape(SEPARATORS)}]", name))}
    if (
        whole in names
        or words & reserved_words
        or any(word.startswith(tuple(stems)) for word in words)
        # A short stem turns up inside innocent words, as "admin" does in "badminton".
        or any(stem in whole for stem in stems if len(stem) > len("admin"))
    ):
        raise ValidationError(_("That name could be taken for a bot's or a moderator's."))
