import subprocess
import sys

import pytest

WARM_UP = """
import sys, threading
from madgab_voice.speech.engines import warm_up
warm_up(sys.argv[1])
for thread in set(threading.enumerate()) - {threading.current_thread()}:
    thread.join()
print("vosk" in sys.modules)
"""


@pytest.mark.parametrize(("engine", "imported"), [("auto", "True"), ("vosk", "True"), ("sphinx", "False")])
def test_vosk_is_imported_ahead_only_if_it_may_be_used(engine, imported):
    done = subprocess.run([sys.executable, "-c", WARM_UP, engine], capture_output=True, text=True, check=True)
    assert (done.stdout.strip(), done.stderr) == (imported, "")
