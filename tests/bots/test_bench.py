"""That the benchmark runs and counts rightly. No figure that depends on the machine's speed is judged."""

import json

import pytest
from typer.testing import CliRunner

from boosterpod.bots.bench.figures import percentile_ms
from boosterpod.bots.bench.lines import Line
from boosterpod.server.cli.main import app
from boosterpod.server.live.frames import frame

PUBLISHED = ("picks_per_second", "p50_ms", "p99_ms", "bytes_per_pick_per_client", "rss_kb_per_connection")


@pytest.mark.long
def test_a_short_run_measures_both_servers_and_cleans_up(run, tmp_path):
    result = run("bench", "--pods", 2, "--seconds", 0.5, "--json")
    assert result.returncode == 0, result.stderr
    figures = json.loads(result.stdout)
    assert list(figures) == ["boosterpod", "relay"]
    assert all(isinstance(each[name], float) for each in figures.values() for name in PUBLISHED)
    assert figures["relay"]["picks_per_second_on_picows"] > 0
    # 75 bytes and a frame's two, and at most a share of one pong.
    assert 77 <= figures["relay"]["bytes_per_pick_per_client"] < 78
    assert not list((tmp_path / "tmp").iterdir())


@pytest.mark.parametrize(
    "flags", ["--pods 0", "--seconds 0", "--seconds nan", "--suite all", "--pods 257 --suite large"]
)
def test_bad_input_exits_with_2_and_names_the_flag(flags):
    result = CliRunner().invoke(app, ["bench", "--json", *flags.split()])
    assert (result.exit_code, result.stdout) == (2, "") and f"{flags.split()[0]} must be" in result.stderr


@pytest.mark.parametrize("piece", [1, 3, 1000, 100_000])
def test_the_load_reads_frames_however_they_are_cut(piece):
    messages = [b"a", b"b" * 125, b"c" * 126, b"d" * (70_000 if piece > 3 else 300), b"e"]
    frames = b"".join(map(frame, messages))
    stream, heard = b"HTTP/1.1 101 Switching Protocols\r\n\r\n" + frames, []
    line = Line(b"", lambda _, message: heard.append(message), pytest.fail)
    for start in range(0, len(stream), piece):
        line.data_received(stream[start : start + piece])
    assert (heard, line.received) == (messages, len(frames))


def test_percentiles_are_by_nearest_rank():
    seconds = [number / 1000 for number in range(200, 0, -1)]
    assert [percentile_ms(seconds, share) for share in (0.5, 0.99, 1)] == [100, 198, 200]
