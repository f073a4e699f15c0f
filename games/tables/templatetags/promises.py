from django import template

from games.play import shuffles

register = template.Library()

register.simple_tag(shuffles.new_promise)
register.simple_tag(shuffles.has_standing_cut)
