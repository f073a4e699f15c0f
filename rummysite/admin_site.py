"""The admin site, under Rummy's name."""

from functools import wraps
from typing import Any

from django.contrib import admin
from django.contrib.admin import apps, helpers
from django.core.exceptions import BadRequest
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _


class RummyAdminSite(admin.AdminSite):
    site_header = site_title = "Rummy"
    index_title = _("Moderation")
    index_template = "admin/moderation_index.html"
    enable_nav_sidebar = False  # the lists need the width

    def admin_view(self, view: Any, cacheable: bool = False) -> Any:
        @wraps(view)
        def checked(request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
            # Django puts the ticked ids straight into a query.
            ticked = request.POST.getlist(helpers.ACTION_CHECKBOX_NAME)
            if not all(each.isdecimal() and len(each) < 19 for each in ticked):
                raise BadRequest
            return view(request, *args, **kwargs)

        return super().admin_view(checked, cacheable)


class RummyAdminConfig(apps.AdminConfig):
    default_site = "rummysite.admin_site.RummyAdminSite"
