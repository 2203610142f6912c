"""The Celery app. A message only wakes a worker: the work itself is in the database."""

import os
import warnings

from celery import Celery
from celery.exceptions import SecurityWarning
from django.conf import settings

from reproductions import queues

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tfrepro.settings")

warnings.filterwarnings("ignore", category=SecurityWarning)  # about running as root, which `serve` says in one line

app = Celery("tfrepro", include=["triage.tasks", "reproductions.tasks"])
app.conf.update(
    broker_url=settings.REDIS_URL.replace("unix://", "redis+socket://", 1),
    broker_connection_retry_on_startup=True,
    broker_connection_max_retries=None,
    broker_transport_options={"socket_timeout": 5, "max_retries": 0},
    task_ignore_result=True,
    task_publish_retry=False,
    task_routes={task: {"queue": queue} for queue, task in queues.TASKS.items()},
    worker_prefetch_multiplier=1,
    worker_hijack_root_logger=False,
    worker_enable_remote_control=False,
)
app.set_default()
