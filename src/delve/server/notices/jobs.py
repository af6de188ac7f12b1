"""The server and the sender exchange these, each as a line of JSON."""

from msgspec import Struct

REFUSED = (401, 403, 404, 410)


class Job(Struct):
    id: int
    url: str
    title: str
    body: str
    """With no body, the address is only checked."""


class Outcome(Struct):
    id: int = 0
    service: str = ""
    """This is empty if Apprise does not know the address."""
    sent: bool = False
    status: int = 0
    retry_after: float = 0
    timed_out: bool = False
    crashed: bool = False

    @property
    def failure(self) -> str:
        """Say why nothing was sent, in words that hold nothing of the address or of the service's answer."""
        if self.crashed:
            return "the program that sends notices stopped"
        if self.timed_out:
            return "the service did not answer in time"
        if self.status == 429:
            return "the service is limiting how much may be sent"
        if self.status in REFUSED:
            return f"the service does not accept the address (error {self.status})"
        if self.status >= 400:
            return f"the service answered with error {self.status}"
        return "the service did not take the message" if self.status else "the service could not be reached"
