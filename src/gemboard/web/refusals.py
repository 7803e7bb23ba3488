"""Every failure reaches the browser as a refusal, which it translates."""

import logging
from typing import Any, TypeVar

from litestar import Request, Response
from litestar.exceptions import HTTPException
from litestar.openapi import ResponseSpec

from gemboard.kernel.refusal import Reason, Refusal
from gemboard.store.database import StoreError

T = TypeVar("T")

_STATUS: dict[Reason, int] = {
    "malformed": 400,
    "signed_out": 401,
    "not_allowed": 403,
    "not_found": 404,
    "unknown_code": 404,
    "too_large": 413,
    "slow_down": 429,
    "unavailable": 503,
}
_REASON: dict[int, Reason] = {404: "not_found", 413: "too_large"}
_CONFLICT = 409
# Litestar raises this as a server error, with no class of its own. On bad Wi-Fi it is routine.
_CUT_OFF = "client disconnected prematurely"

REFUSALS = {
    status: ResponseSpec(Refusal, generate_examples=False, description="Refused. Nothing changed.")
    for status in (*_STATUS.values(), _CONFLICT)
}

_log = logging.getLogger(__name__)


class RefusedError(Exception):
    def __init__(self, reason: Reason) -> None:
        self.reason: Reason = reason


def accepted(result: T | Refusal | None) -> T:
    if result is None:
        raise RefusedError("not_found")
    if isinstance(result, Refusal):
        raise RefusedError(result.reason)
    return result


def respond(request: Request[Any, Any, Any], error: Exception) -> Response[Refusal]:
    if isinstance(error, RefusedError):
        return Response(Refusal(error.reason), status_code=_STATUS.get(error.reason, _CONFLICT))
    if isinstance(error, HTTPException) and error.status_code < 500:
        return Response(Refusal(_REASON.get(error.status_code, "malformed")), status_code=error.status_code)
    if isinstance(error, HTTPException) and error.detail == _CUT_OFF:
        return Response(Refusal("malformed"), status_code=400)
    if isinstance(error, RecursionError):  # JSON that is nested thousands deep
        return Response(Refusal("malformed"), status_code=400)
    if isinstance(error, StoreError):
        _log.error("The database failed, so nothing was saved: %s", error)
        return Response(Refusal("unavailable"), status_code=503)
    _log.error("A request failed.", exc_info=error)
    return Response(Refusal("unavailable"), status_code=500)
