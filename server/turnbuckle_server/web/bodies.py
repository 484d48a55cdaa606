"""Reading a request's body, always under a limit."""

from io import BytesIO
from typing import IO, TypeVar

from pydantic import BaseModel, ValidationError
from starlette.requests import Request

from turnbuckle_engine.play import Refusal
from turnbuckle_engine.play.models.refusal import invalid
from turnbuckle_server.settings import MEGABYTE

Model = TypeVar("Model", bound=BaseModel)
MAX_JSON_BYTES = 64 * 1024


async def copy_body(request: Request, file: IO[bytes], limit: int) -> None:
    size = f"{limit // MEGABYTE} MB" if limit >= MEGABYTE else f"{limit // 1024} kB"
    if int(request.headers.get("content-length", 0)) > limit:
        raise Refusal("body_too_large", limit=size)
    async for chunk in request.stream():
        file.write(chunk)
        if file.tell() > limit:
            raise Refusal("body_too_large", limit=size)


async def read_json(request: Request, model: type[Model]) -> Model:
    await copy_body(request, body := BytesIO(), MAX_JSON_BYTES)
    try:
        return model.model_validate_json(body.getvalue().decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        raise Refusal("bad_request", field="body", problem="it is not UTF-8 text") from error
    except ValidationError as error:
        params = invalid(error).params
        field = params["field"] or "body"
        raise Refusal("bad_request", **params | {"field": field}) from error
