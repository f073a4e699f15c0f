from django.db import models


class Heartbeat(models.Model):
    """One row: when a worker, on any machine, last reached the database."""

    at = models.DateTimeField()

    class Meta:
        default_permissions = ()
        constraints = [models.CheckConstraint(condition=models.Q(id=1), name="one_heartbeat")]

    def __str__(self) -> str:
        return self.at.isoformat()
