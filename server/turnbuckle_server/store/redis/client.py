"""Reaching Redis, whether it is one server, a Sentinel group or a Cluster."""

from contextlib import AsyncExitStack
from typing import Any
from urllib.parse import parse_qsl, unquote, urlsplit

from redis.asyncio import BlockingConnectionPool, Redis, RedisCluster, Sentinel
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import NoPermissionError, OutOfMemoryError, RedisClusterException, RedisError

from turnbuckle_server.store.contract import StoreDown, StoreFull, StoreUnfit

Client = Redis | RedisCluster
FAILURES = (RedisError, RedisClusterException, OSError)

# Small hosted plans allow 20 connections in all.
MAX_CONNECTIONS = 6
TIMEOUT_SECONDS = 5
SENTINEL_PORT = 26379
DISPOSABLE = "If losing its tables is acceptable, pass --disposable (TURNBUCKLE_DISPOSABLE=1)."


def store_error(error: Exception) -> StoreDown:
    """MISCONF says that Redis cannot write to its disk."""
    full = isinstance(error, OutOfMemoryError) or "MISCONF " in str(error)
    return (StoreFull if full else StoreDown)(str(error))


async def connect(url: str, stack: AsyncExitStack, *, verify_tls: bool) -> Client:
    """Connect by URL. Whatever is opened is closed by `stack`."""
    scheme = url.partition("://")[0]
    options = _options(tls=scheme.startswith("rediss"), verify_tls=verify_tls)
    if scheme.endswith("+sentinel"):
        return await _through_sentinel(url, stack, options)
    pool = BlockingConnectionPool.from_url(
        url, max_connections=MAX_CONNECTIONS, timeout=TIMEOUT_SECONDS, **options
    )
    client = await stack.enter_async_context(Redis.from_pool(pool))
    if not any(info.get("cluster_enabled") for info in await _primaries_info(client)):
        return client
    await pool.disconnect()
    return await stack.enter_async_context(RedisCluster.from_url(url, **options))


def _options(*, tls: bool, verify_tls: bool) -> dict[str, Any]:
    unverified = {"ssl_cert_reqs": "none", "ssl_check_hostname": False}
    return {
        # A retry may run a write twice, so every write is one that can safely be repeated.
        "retry": Retry(NoBackoff(), 1),
        "socket_timeout": TIMEOUT_SECONDS,
        "socket_connect_timeout": TIMEOUT_SECONDS,
        "protocol": 2,
        **(unverified if tls and not verify_tls else {}),
    }


async def _through_sentinel(url: str, stack: AsyncExitStack, options: dict[str, Any]) -> Redis:
    """`redis+sentinel://[user:password@]host:port,host:port/service[/db]`."""
    parts = urlsplit(url)
    service, _, database = parts.path.strip("/").partition("/")
    if not service:
        raise ValueError("a Sentinel URL ends with the service's name, as in /mymaster")
    hosts = [urlsplit(f"//{host}") for host in parts.netloc.rpartition("@")[2].split(",")]
    options = {**options, "ssl": parts.scheme.startswith("rediss")}
    sentinel_password = dict(parse_qsl(parts.query)).get("sentinel_password")
    sentinel = Sentinel(
        [(host.hostname or "", host.port or SENTINEL_PORT) for host in hosts],
        sentinel_kwargs={**options, "password": sentinel_password},
        username=unquote(parts.username or "") or None,
        password=unquote(parts.password or "") or None,
        db=int(database or 0),
        **options,
    )
    stack.push_async_callback(sentinel.aclose)
    master: Redis = await stack.enter_async_context(sentinel.master_for(unquote(service)))
    return master


async def require_durable(client: Client) -> None:
    """Refuse a Redis that is seen to lose data. Managed hosts disable CONFIG, so ask INFO."""
    for info in await _primaries_info(client):
        policy = str(info.get("maxmemory_policy"))
        if policy.startswith("allkeys"):
            raise StoreUnfit(
                f"This Redis will evict tables when it is full (maxmemory-policy {policy}). "
                f"Set 'maxmemory-policy noeviction'. {DISPOSABLE}"
            )
        if info.get("aof_enabled") == 0:
            raise StoreUnfit(
                "This Redis has no append-only file (AOF), so a crash would lose moves. "
                f"Set 'appendonly yes' and 'appendfsync always'. {DISPOSABLE}"
            )


async def _primaries_info(client: Client) -> list[dict[str, Any]]:
    try:
        if isinstance(client, RedisCluster):
            return [await client.info(target_nodes=node) for node in client.get_primaries()]
        return [await client.info()]
    except NoPermissionError:
        return []
