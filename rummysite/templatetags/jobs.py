from django import template
from procrastinate.contrib.django.models import ProcrastinateJob

register = template.Library()


@register.simple_tag
def jobs_set_aside() -> int:
    return ProcrastinateJob.objects.filter(status="failed").count()
