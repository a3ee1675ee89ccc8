"""The example service, as a real server on loopback."""

import http.client
import json
import socket
import threading
import time

import lagfit as lf
import numpy as np
import plant_service
import pytest
import uvicorn
from plants import C, simulated


@pytest.fixture
def ask(tmp_path, monkeypatch):
    lf.armax(lf.Data(*simulated(2000, c=C)), na=2, nb=2, nc=2).save(tmp_path / "plant.json")
    monkeypatch.setenv("MODEL", str(tmp_path / "plant.json"))
    server = uvicorn.Server(uvicorn.Config(plant_service.create_app(), log_config=None, ws="none"))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        thread = threading.Thread(target=server.run, args=[[listener]])
        thread.start()
        connection = http.client.HTTPConnection(*listener.getsockname(), timeout=60)

        def request(path, body=None):
            headers = {"Content-Type": "application/json"}
            connection.request("GET" if path == "/status" else "POST", path, json.dumps(body), headers)
            reply = connection.getresponse()
            return reply.status, json.load(reply)

        yield request
        connection.close()
        server.should_exit = True
        thread.join()


def feed(ask, y, u):
    return [ask("/step", {"u": [one], "y": other})[1] for one, other in zip(u.tolist(), y.tolist(), strict=True)]


def refit(ask):
    assert ask("/refit")[0] == 202
    while (status := ask("/status")[1])["refit"] == "running":
        time.sleep(0.01)
    return status


def test_it_predicts_notices_drift_and_refits(ask, tmp_path):
    old, (y, u) = lf.load(tmp_path / "plant.json"), simulated(700, seed=1, c=C)
    replies = feed(ask, y[:200], u[:200])
    history = lf.Data(y[:200], u[:200])
    np.testing.assert_allclose([reply["predicted"] for reply in replies], old.predict(history), atol=1e-10)
    assert not replies[-1]["drift"]
    assert ask("/forecast", {"u": [[1], [0]]})[1]["mean"] == pytest.approx(old.forecast(history, u=[1, 0]).mean)

    assert feed(ask, 1.5 * y[200:600], u[200:600])[-1]["drift"]
    status = refit(ask)
    assert (status["refit"], status["params"]["b1"]) == ("replaced the model", pytest.approx(1.5, abs=0.02))
    assert dict(lf.load(tmp_path / "plant.json").params) == status["params"]
    assert not feed(ask, 1.5 * y[600:], u[600:])[-1]["drift"]


def test_bad_requests_and_a_failed_refit_leave_it_serving(ask):
    assert ask("/refit")[0] == ask("/step", {"u": np.nan})[0] == 422
    status, reply = ask("/step", {"u": [1, 2], "y": 0})
    assert (status, "One sample has 1 input" in reply["detail"]) == (422, True)
    assert ask("/step", {"u": [None], "y": 0}) == (200, {"predicted": None, "drift": False})
    feed(ask, simulated(100)[0], np.ones(100))
    assert "constant" in refit(ask)["refit"]
    assert ask("/step", {"u": [1]})[0] == 200
