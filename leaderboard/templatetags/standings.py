from django import template

from leaderboard.presenters import has_no_chosen_name

register = template.Library()
register.filter(has_no_chosen_name)
