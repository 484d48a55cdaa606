import httpx


def test_one_address_cannot_take_every_request_and_a_tunnel_is_not_one_address(start_server):
    server = start_server(requests_per_second=0.05)

    def answers(forwarded_for):
        headers = {"x-forwarded-for": forwarded_for} if forwarded_for else {}
        return [server.request("GET", "/api/server", headers=headers) for _ in range(4)]

    *allowed, refused = answers("1.2.3.4")
    assert {each.status_code for each in allowed} == {httpx.codes.OK}
    assert refused.status_code == httpx.codes.TOO_MANY_REQUESTS
    assert (refused.json()["code"], refused.json()["retry"]) == ("too_many_requests", True)
    assert not any(each.is_success for each in answers("127.0.0.1, 1.2.3.4"))
    assert answers("1.2.3.5")[0].is_success
    assert all(each.is_success for each in answers(None))
