"""Getting a model. Every download is from this module's own loopback server."""

import http.server
import io
import shutil
import socket
import threading
import zipfile

import pytest

from madgab_voice.speech.listed_model import listed_model
from tests.support.command import json_lines, madgab
from tests.support.recordings import ANSWER, PUZZLE, recording

NAME = listed_model().name
JUDGE = ("judge", recording("correct-plain"), "--answer", ANSWER, "--puzzle", PUZZLE, "--json")


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


@pytest.fixture(scope="module")
def model_files(model_folder):
    files = (path for path in model_folder.rglob("*") if path.is_file())
    return {f"{NAME}/{path.relative_to(model_folder).as_posix()}": path.read_bytes() for path in files}


@pytest.fixture(scope="module")
def server(model_files):
    good = zipped(model_files)
    bodies = {
        "/good": good,
        "/short": good,
        "/altered": zipped(model_files | {f"{NAME}/am/final.mdl": b"something else"}),
        "/escaping": zipped({"../../../escaped.txt": b"out"} | model_files),
        "/portal": b"<html>Please sign in</html>",
    }

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            served.asked.append(self.path)
            if self.path not in bodies:
                self.send_error(404)
                return
            self.send_response(200)
            self.send_header("Content-Length", str(len(bodies[self.path])))
            self.end_headers()
            self.wfile.write(good[:100_000] if self.path == "/short" else bodies[self.path])

        def log_message(self, *_):
            pass

    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler) as served:
        served.asked = []
        threading.Thread(target=served.serve_forever, daemon=True).start()
        yield served
        served.shutdown()


def online(server, *paths):
    addresses = [path if "://" in path else f"http://127.0.0.1:{server.server_port}{path}" for path in paths]
    return {"MADGAB_OFFLINE": "0", "MADGAB_MODEL_URL": " ".join(addresses), "no_proxy": "127.0.0.1"}


def engine_of(done):
    (result,) = json_lines(done)
    assert result["verdict"] == "correct"
    return result["engine"]


def test_the_first_run_downloads_past_a_dead_address_and_later_runs_do_not(server, home):
    server.asked.clear()
    with socket.socket() as dead:
        dead.bind(("127.0.0.1", 0))  # ours, and not listening
        env = online(server, f"http://127.0.0.1:{dead.getsockname()[1]}/", "/missing", "/good")
        assert engine_of(madgab(*JUDGE, env=env)) == engine_of(madgab(*JUDGE, env=env)) == "Vosk"
    assert server.asked == ["/missing", "/good"]
    assert [path.name for path in (home / "models").iterdir()] == [NAME]
    assert json_lines(madgab("models", "--json"))[0]["state"] == "installed"


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("/short", "cut short"),
        ("/altered", "checksum"),
        ("/escaping", "leaves its folder"),
        ("/portal", "not a zip"),
    ],
)
def test_a_bad_download_is_named_and_leaves_nothing(path, cause, server, home, tmp_path):
    assert cause in madgab("models", "download", env=online(server, path), status=1).stderr
    assert not list((home / "models").iterdir())
    assert not list(tmp_path.rglob("escaped.txt"))


def test_with_no_model_two_lines_say_so_and_the_weaker_judge_goes_on(server):
    done = madgab(*JUDGE, env=online(server, "/missing"))
    assert engine_of(done) == "PocketSphinx"
    why, how = done.stderr.splitlines()
    assert "HTTP 404" in why and "weaker" in why
    assert "madgab models install" in how


def test_offline_asks_for_nothing_and_vosk_by_name_does_not_fall_back(server):
    server.asked.clear()
    env = online(server, "/good") | {"MADGAB_OFFLINE": "1"}
    assert engine_of(madgab(*JUDGE, env=env)) == "PocketSphinx"
    assert "MADGAB_OFFLINE" in madgab(*JUDGE, "--engine", "vosk", env=env, status=1).stderr
    assert not server.asked


def test_a_damaged_download_is_fetched_again(server, home, model_folder):
    madgab("models", "install", model_folder)
    (home / "models" / NAME / "ivector" / "final.mat").write_bytes(b"")
    assert json_lines(madgab("models", "--json"))[0]["state"] == "damaged"
    assert engine_of(madgab(*JUDGE, env=online(server, "/good"))) == "Vosk"


def test_a_named_zip_works_under_paths_outside_ascii(model_files, tmp_path):
    folder = tmp_path / "Zoë 模型"
    folder.mkdir()
    (folder / "model.zip").write_bytes(zipped(model_files))
    env = {"MADGAB_HOME": str(folder), "TMPDIR": str(folder)}
    assert engine_of(madgab(*JUDGE, "--model", folder / "model.zip", env=env)) == "Vosk"


@pytest.fixture
def copy(model_folder, tmp_path):
    return shutil.copytree(model_folder, tmp_path / "copy")


def test_a_model_with_settings_of_its_own_passes_a_trial_and_is_left_alone(copy):
    settings = copy / "conf" / "model.conf"
    settings.write_text(edited := settings.read_text().replace("--min-active=200", "--min-active=150"))
    assert engine_of(madgab(*JUDGE, "--model", copy)) == "Vosk"
    assert settings.read_text() == edited


@pytest.mark.parametrize(
    ("name", "damage"),
    [
        ("graph/HCLr.fst", lambda data: data[: len(data) // 2]),
        ("graph/HCLr.fst", lambda data: data[:9000] + bytes(9000) + data[18000:]),
        ("graph/disambig_tid.int", lambda data: data[:12]),
        ("am/final.mdl", lambda data: data[:1000]),
        ("conf/mfcc.conf", lambda data: b"--no-such-option=1"),
        ("graph/HCLr.fst", None),
    ],
)
def test_a_damaged_named_model_is_an_error_and_not_a_crash_or_a_switch(name, damage, copy):
    path = copy / name
    path.write_bytes(damage(path.read_bytes())) if damage else path.unlink()
    done = madgab(*JUDGE, env={"MADGAB_MODEL": str(copy)}, status=2)
    assert str(copy) in done.stderr and not done.stdout


def test_what_is_no_model_is_an_error_and_replaces_nothing(tmp_path, home, model_folder):
    madgab("models", "install", model_folder)
    (tmp_path / "notes.zip").write_bytes(zipped({"notes.txt": b"hello"}))
    assert "am/final.mdl" in madgab("models", "install", tmp_path / "notes.zip", status=2).stderr
    assert "no such folder" in madgab(*JUDGE, "--model", tmp_path / "none", status=2).stderr
    assert not listed_model().differences(home / "models" / NAME)
