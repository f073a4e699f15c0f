"""A translator that shows what passed through it."""


class Bracketing:
    def gettext(self, message):
        return f"[{message}]"

    def ngettext(self, singular, plural, number):
        return self.gettext(singular if number == 1 else plural)
