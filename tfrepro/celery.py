"""The Celery app. A message only wakes a worker: the work itself is in the database."""

import gc
import os
import warnings

from celery import Celery, signals
from celery.exceptions import SecurityWarning
from django.conf import settings

from reproductions import queues
from reproductions.pulse import Pulse

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tfrepro.settings")
os.environ.setdefault("CELERY_SKIP_CHECKS", "1")  # Django's checks would load the pages and the API into each worker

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
    worker_cancel_long_running_tasks_on_connection_loss=True,  # it cancels none of ours, and Celery warns if it is off
    worker_prefetch_multiplier=1,
    worker_hijack_root_logger=False,
    worker_enable_remote_control=False,
)
app.set_default()


@signals.worker_before_create_process.connect
def keep_pages_shared(**_: object) -> None:
    """Freezes the imported objects. The collector would mark each, and so copy it into every worker's child."""
    gc.collect()
    gc.freeze()


@signals.task_prerun.connect
def begin_work(**_: object) -> None:
    Pulse().beat()


@signals.task_postrun.connect
def end_work(**_: object) -> None:
    Pulse().rest()
