import asyncio
import json
import os
import re
import socket
import subprocess
import sys
from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.drafts import Draft
from tests.support.servers import PATIENCE, ProcessServer, ThreadServer, command_line, eventually


def run(*arguments, **env):
    return subprocess.run(command_line(*arguments), capture_output=True, text=True, env=os.environ | env, timeout=60)


def refusal(*arguments, **env):
    done = run(*arguments, **env)
    assert (done.returncode, done.stdout) == (2, "")
    assert "Traceback" not in done.stderr
    return done.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="stops the server by a signal")
def test_a_first_start_from_the_links_it_prints_to_a_clean_stop(tmp_path):
    opened = tmp_path / "opened"
    browser = f"{sys.executable} -c \"import sys; open(sys.argv[1], 'w').write(sys.argv[2])\" {opened} %s"
    with ProcessServer(tmp_path, "--open", env={"BOOSTERPOD_ORGANISER_KEY": "", "BROWSER": browser}) as server:
        link, server.organiser.token = re.search(r"(http\S+/#/organiser/(\S+))", server.output()).groups()
        assert link.startswith(server.url)
        assert "█" in server.output()
        assert eventually(lambda: opened.exists() and opened.read_text()) == link
        assert run("link", "--data-dir", tmp_path).stdout.strip() == link
        assert (tmp_path / "organiser-key").stat().st_mode & 0o077 == 0

        second = refusal("serve", "--host", "127.0.0.1", "--port", 0, "--data-dir", tmp_path)
        assert "Another Boosterpod server is already using" in second

        event = server.create_event()
        ann = event.join("Ann")
        claim = ann.post("claims", actor=ann.actor)["code"]
        with ann.connect() as connection:
            server.stop()
            with pytest.raises(ConnectionClosed) as closed:
                connection.next("nothing")
    assert closed.value.rcvd.code in (1012, 1013)
    assert server.process.returncode == 0
    assert not (tmp_path / "boosterpod.sqlite-wal").exists()

    logs = [json.loads(line) for line in server.output().splitlines() if line.startswith("{")]
    assert {"time", "level", "message", "database"} <= logs[0].keys()
    stored = (tmp_path / "boosterpod.sqlite").read_bytes()
    for secret in (ann.token, event.judge.token, claim, server.organiser.token):
        assert secret not in json.dumps(logs)
        assert secret.encode() not in stored


def test_a_port_in_use_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is in use" in refusal(
            "serve", "--host", "127.0.0.1", "--port", port, "--data-dir", tmp_path
        )


@pytest.mark.parametrize(
    ("variable", "value", "cause"),
    [
        ("PORT", "eighty", "BOOSTERPOD_PORT"),
        ("PUBLIC_URL", "draft.test/boosterpod", "with no path"),
        ("DATABASE_URL", "mysql://ann:hunter2@127.0.0.1/drafts", "must be sqlite:///FILE or postgresql://"),
    ],
)
def test_a_bad_setting_is_named(tmp_path, variable, value, cause):
    message = refusal("serve", "--host", "127.0.0.1", "--data-dir", tmp_path, **{f"BOOSTERPOD_{variable}": value})
    assert cause in message
    assert "hunter2" not in message


def test_there_is_no_link_before_the_first_start(tmp_path):
    assert "Run `boosterpod serve` first" in refusal("link", "--data-dir", tmp_path, BOOSTERPOD_ORGANISER_KEY="")


def test_without_uvloop_as_on_windows_a_port_that_the_system_closes_is_opened_again(tmp_path, monkeypatch, caplog):
    monkeypatch.setitem(sys.modules, "uvloop", None)
    monkeypatch.setattr("boosterpod.server.running.COPIES_OF_THE_LISTENER", 0)
    with ThreadServer(tmp_path, frozen=True) as server, Draft(server) as draft:
        assert type(server._server.loop).__module__.startswith("asyncio.")
        server.on_loop(server._server.servers[0].close)
        eventually(lambda: "opened again" in caplog.text)
        draft.pick()
        draft.reconnect()
        draft.pick()


def test_devices_that_connect_at_once_are_let_in_within_a_few_turns_of_the_event_loop(server):
    async def turns_for(devices):
        with ExitStack() as stack:
            for _ in range(devices):
                stack.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            turns = 0
            while len(server._server.server_state.connections) < devices:
                await asyncio.sleep(0)
                turns += 1
            return turns

    assert asyncio.run_coroutine_threadsafe(turns_for(64), server._server.loop).result(PATIENCE) < 16


def test_a_log_that_nobody_reads_holds_nothing_up():
    script = """
import logging
from boosterpod.server.logs import start_logging
start_logging("json")
for _ in range(300):
    logging.warning("x" * 10_000)
"""
    with subprocess.Popen([sys.executable, "-c", script], stderr=subprocess.PIPE) as process:
        assert process.wait(60) == 0
        assert json.loads(process.stderr.readline())["level"] == "warning"
