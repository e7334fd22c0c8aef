"""A model download that is still under way, from a loopback server."""

import contextlib
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer


@contextlib.contextmanager
def stalled_download():
    """Gives the environment for a download that stays at 25%, and a function that breaks it off."""
    over = threading.Event()

    class Stalls(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Length", str(2**20))
            self.end_headers()
            self.wfile.write(bytes(2**18))
            while not over.wait(1):  # a trickle, or the download would give up
                self.wfile.write(b"\0")

    with HTTPServer(("127.0.0.1", 0), Stalls) as mirror:
        threading.Thread(target=mirror.handle_request, daemon=True).start()
        address = f"http://127.0.0.1:{mirror.server_port}/m.zip"
        try:
            yield {"MADGAB_OFFLINE": "0", "MADGAB_MODEL_URL": address, "no_proxy": "127.0.0.1"}, over.set
        finally:
            over.set()
