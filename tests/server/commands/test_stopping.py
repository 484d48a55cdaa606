import signal


async def test_a_redis_that_never_answers_holds_up_neither_health_nor_stopping(
    start_redis, start_server, join
):
    redis = start_redis()
    server = start_server(redis_url=redis.url)
    gm = await join(server, server.create_table(), "gm")
    redis.process.send_signal(signal.SIGSTOP)
    health = server.request("GET", "/healthz")
    assert (health.status_code, health.json()["code"]) == (503, "store_down")
    server.stop()
    assert await gm.ending() == 1012
    assert "Stopping without an answer from the store" in server.output
    assert "The store is failing" not in server.output, "something waited for Redis's own timeout"
