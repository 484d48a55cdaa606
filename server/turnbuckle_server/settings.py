"""What a host can configure, by flag or by environment variable."""

import sys
from ipaddress import ip_address
from pathlib import Path
from typing import Annotated, Literal

from platformdirs import user_data_path
from pydantic import AliasChoices, Field, HttpUrl, PositiveFloat, PositiveInt, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

MEGABYTE = 1024 * 1024


def _also(name: str) -> AliasChoices:
    """Accept the bare variable that hosting platforms set, after our own."""
    return AliasChoices(f"TURNBUCKLE_{name}", name)


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="TURNBUCKLE_", env_ignore_empty=True, validate_by_name=True, frozen=True
    )

    host: str = "127.0.0.1"
    port: int = Field(8000, ge=0, le=65535, validation_alias=_also("PORT"))
    workers: PositiveInt = 1
    public_url: HttpUrl | None = None
    share: bool = False
    tunnel_path: str | None = None
    browser: bool = True
    select_loop: bool = sys.platform == "win32"
    host_key: str | None = Field(None, repr=False)
    log_format: Literal["auto", "json", "text"] = "auto"
    extra_games: Annotated[list[str], NoDecode] = []

    data_dir: Path = user_data_path("turnbuckle", appauthor=False)
    redis_url: str | None = Field(None, repr=False, validation_alias=_also("REDIS_URL"))
    redis_verify_tls: bool = True
    disposable: bool = False
    blob_url: str | None = Field(None, repr=False)
    seal_changes: PositiveInt = 500

    intents_per_second: PositiveFloat = 50
    requests_per_second: PositiveFloat = 50
    max_tables: PositiveInt = 10_000
    max_tables_per_organiser: PositiveInt = 20
    max_sockets: PositiveInt = 20_000
    max_sockets_per_address: PositiveInt = 500
    max_spectators: PositiveInt = 15_000
    picture_memory_mb: PositiveInt = 400
    max_import_mb: PositiveInt = 1024
    table_quota_mb: PositiveFloat = 64
    picture_quota_mb: PositiveInt = 50
    hello_seconds: PositiveFloat = 10
    # Longer than proxies keep an idle connection, or one may send a request down it as it closes.
    keep_alive_seconds: PositiveInt = 130
    heartbeat_seconds: PositiveFloat = 2
    idle_seconds: PositiveFloat = 60

    @field_validator("extra_games", mode="before")
    @classmethod
    def _split_modules(cls, value: object) -> object:
        return value.replace(",", " ").split() if isinstance(value, str) else value

    @property
    def table_quota(self) -> int:
        return round(self.table_quota_mb * MEGABYTE)

    @property
    def public_base(self) -> str | None:
        """The public URL with one closing slash, so that relative URLs resolve under it."""
        return str(self.public_url).rstrip("/") + "/" if self.public_url else None

    @property
    def loopback(self) -> bool:
        try:
            return ip_address(self.host).is_loopback
        except ValueError:
            return self.host == "localhost"
