from django.contrib import admin

from rummysite.models import Announcement

admin.site.register(Announcement, list_display=["text", "until"])
