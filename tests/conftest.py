import os
import signal

import pytest
from hypothesis import settings

from tests.support.model import fetch

pytest.register_assert_rewrite("tests.support.command")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# A shell's background job ignores Ctrl-C, and so would every command that the tests start and interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test is offline and has a MADGAB_HOME of its own, with no model in it."""
    monkeypatch.setenv("MADGAB_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("MADGAB_OFFLINE", "1")
    monkeypatch.delenv("MADGAB_MODEL", raising=False)
    return tmp_path / "home"


@pytest.fixture(scope="session")
def model_folder():
    return fetch()


@pytest.fixture
def with_model(model_folder, monkeypatch):
    """Commands run by this test use the real Vosk model."""
    monkeypatch.setenv("MADGAB_MODEL", str(model_folder))


@pytest.fixture(scope="session")
def vosk(model_folder):
    from madgab_voice.speech.vosk_engine import VoskRecognizer

    return VoskRecognizer(model_folder)


@pytest.fixture
def microphone():
    from tests.support.microphone import VirtualMicrophone

    with VirtualMicrophone() as plugged_in:
        yield plugged_in


@pytest.fixture
def with_microphone(microphone, monkeypatch):
    """What this test opens in its own process uses the virtual microphone."""
    for name, value in microphone.env.items():
        monkeypatch.setenv(name, value)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"A skip is a failure in CI: {report.longrepr}"
    return report
