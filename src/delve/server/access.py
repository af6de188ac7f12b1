"""What every route needs in order to tell who is asking."""

from typing import Any

from litestar import Request
from litestar.di import NamedDependency
from litestar.params import SkipValidation

from delve.server.house import House

Home = NamedDependency[SkipValidation[House]]
AnyRequest = Request[Any, Any, Any]


def key_of(request: AnyRequest) -> str:
    return request.headers.get("authorization", "").removeprefix("Bearer ")
