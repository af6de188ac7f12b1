"""A club that plays by post, with the real routes, the real notifier and real Apprise, by a clock that tests move."""

import httpx

from delve.server.app import create_app
from delve.server.security.address import Address
from delve.server.state import AppState
from delve.store import keys
from tests.post.kit import Club
from tests.server.kit import PUBLIC, bearer


class NoticedClub(Club):
    def __init__(self, service, *arguments, **options):
        self.service, self.rooms = service, None
        super().__init__(*arguments, **options)
        self.link = f"{PUBLIC}/t/{self.id}"

    def _start(self):
        if self.rooms:
            self.run(self.rooms.notifier.close())
        self.store = self.another_store()
        self.rooms, self._app = AppState(self.store, Address(PUBLIC, shared=True)), None
        self.run(self.rooms.mark_time())

    def close(self):
        self.run(self.rooms.notifier.close())
        super().close()

    def call(self, name, method, path, **body):
        """Send one request to a path of the table's."""
        self._app = self._app or create_app(self.rooms)
        key = keys.issue(self.store, keys.Holder(self.id, self.person(name)))

        async def request():
            async with httpx.AsyncClient(transport=httpx.ASGITransport(self._app), base_url=PUBLIC) as web:
                try:
                    return await web.request(
                        method, f"/api/tables/{self.id}{path}", json=body or None, headers=bearer(key)
                    )
                finally:
                    if not any(room.connected for room in self.rooms._rooms.values()):
                        await self._unload()

        return self.run(request())

    def set_up(self, **settings):
        return self.call(self.host, "PUT", "/notifications", **settings).raise_for_status().json()

    def set_own(self, name, **settings):
        return self.call(name, "PUT", "/notifications/mine", **settings).raise_for_status().json()

    def settings(self, name):
        return self.call(name, "GET", "/notifications").raise_for_status().json()

    def after(self, seconds):
        """Let time pass, look once at what is due, and return what the service has been sent."""
        self.keep_time(seconds / 3600)
        self.run(self.rooms.send_notices())
        self.run(self.rooms.notifier.finish())
        return self.service.take()

    def texts_after(self, seconds):
        return [received.text for received in self.after(seconds)]

    def sits(self, name, is_looking=True):
        """Open a socket, and return what closes it."""

        async def ignore(_):
            pass

        async def connect():
            room = await self.rooms.room(self.id)
            return self.runner.get_loop().create_task(room.stream_to(self.person(name), ignore, is_looking=is_looking))

        return self.run(connect()).cancel
