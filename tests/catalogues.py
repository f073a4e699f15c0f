from babel.messages import pofile
from django.conf import settings


def catalogue_of(language, root=None):
    path = (root or settings.BASE_DIR) / "locale" / language / "LC_MESSAGES" / "django.po"
    with path.open("rb") as file:
        return pofile.read_po(file, locale=language)
