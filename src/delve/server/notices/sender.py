"""This program is the only one that imports Apprise. It reads a job from each line of its input, and answers each.

It is a process of its own for three reasons. The server does not hold Apprise's memory. A service that hangs holds a
thread here, and none of the server's. And Apprise and urllib3 write addresses into their logs and errors, all of which
end here: an answer has only numbers and the name of the service.
"""

import logging
import os
import sys
import threading
import time
from contextlib import suppress
from contextvars import ContextVar
from email.utils import parsedate_to_datetime
from typing import Any

import apprise
import msgspec
import requests

from delve.server.notices.jobs import Job, Outcome

_outcome: ContextVar[Outcome] = ContextVar("outcome")
_answering = threading.Lock()


def _watch_responses() -> None:
    """Note each response's status and Retry-After, since Apprise reports only success or failure."""
    send = requests.Session.send

    def watched(session: requests.Session, request: requests.PreparedRequest, **options: Any) -> requests.Response:
        outcome = _outcome.get(Outcome())
        try:
            response = send(session, request, **options)
        except requests.Timeout:
            outcome.timed_out = True
            raise
        outcome.status = response.status_code
        outcome.retry_after = _seconds(response.headers.get("Retry-After", "0"))
        if response.status_code == requests.codes.too_many_requests:
            # Some of Apprise's services would sleep here and try again. The server does that, and outlasts a restart.
            raise requests.RequestException
        return response

    requests.Session.send = watched  # type: ignore[method-assign, assignment]


def _seconds(retry_after: str) -> float:
    with suppress(ValueError, OverflowError):
        return int(float(retry_after) * 1000) / 1000
    with suppress(ValueError, OverflowError):
        return parsedate_to_datetime(retry_after).timestamp() - time.time()
    return 0


def _carry_out(job: Job, outcome: Outcome) -> None:
    # No address may name a file of this computer, and no notice carries Apprise's own icon. With a timeout
    # of its own, Apprise would send from a pool of 32 threads, which services that hang could fill.
    asset = apprise.AppriseAsset(
        app_id="Delve Table",
        app_desc="Delve Table",
        image_url_mask="",
        reject_path="*",
        async_mode=False,
        service_timeout=0,
    )
    service = apprise.Apprise.instantiate(job.url, asset=asset)
    if service is None:
        return
    outcome.service = str(service.service_name)
    if job.body:
        # Slack's mentions would be escaped as text, and what players wrote has no markup left in it.
        body_format = None if outcome.service in ("Discord", "Slack") else apprise.NotifyFormat.TEXT
        service.overflow_mode = apprise.OverflowMode.SPLIT
        services = apprise.Apprise(service, asset=asset)
        outcome.sent = bool(services.notify(job.body, job.title, body_format=body_format))


def _answer(job: Job) -> None:
    _outcome.set(outcome := Outcome(job.id))
    with suppress(Exception):
        _carry_out(job, outcome)
    with _answering:
        sys.stdout.buffer.write(msgspec.json.encode(outcome) + b"\n")
        sys.stdout.buffer.flush()


def main() -> None:
    logging.disable()
    _watch_responses()
    for line in sys.stdin.buffer:
        threading.Thread(target=_answer, args=[msgspec.json.decode(line, type=Job)], daemon=True).start()
    # The server has gone, and a thread that hangs must not keep this process alive.
    os._exit(0)


if __name__ == "__main__":
    main()
