from games.inbox import mail, push
from games.jobs import Queue, job

job(Queue.MESSAGES, "push_messages")(push.deliver)
job(Queue.MESSAGES, "mail_messages")(mail.deliver)
