import segno
from django import template
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext

register = template.Library()


@register.filter
def qr_code(link: str) -> SafeString:
    title = gettext("A QR code of the table's link")
    code = segno.make_qr(link).svg_inline(omitsize=True, border=2, svgclass="qr", title=title)
    return mark_safe(code)
