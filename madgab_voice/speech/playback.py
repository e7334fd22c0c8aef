"""One sound through PortAudio, in a process of its own: `python -m madgab_voice.speech.playback`.

A frozen device cannot hang the game, killing the process stops the sound at once, and each sound goes to
the output that is the default by then.

It prints one line of JSON, with the rate that it wants or a fault. Then it reads a line with a number of
bytes, and that much 16-bit mono audio. It exits with 0 once that has been played, or when its input closes.
"""

import json
import os
import sys
import threading
from typing import Any

_USUAL_RATES = (48_000, 44_100)


def _open(sounddevice: Any) -> Any:
    device = sounddevice.query_devices(kind="output")
    channels = min(2, device["max_output_channels"])  # mono reaches only the left ear on some devices
    *rates, last = dict.fromkeys((round(device["default_samplerate"]), *_USUAL_RATES))
    for rate in rates:
        try:
            return sounddevice.RawOutputStream(rate, channels=channels, dtype="int16")
        except sounddevice.PortAudioError:
            continue
    return sounddevice.RawOutputStream(last, channels=channels, dtype="int16")


def _in_every_channel(pcm: bytes, channels: int) -> bytearray:
    frames = bytearray(len(pcm) * channels)
    for offset in range(2 * channels):
        frames[offset :: 2 * channels] = pcm[offset % 2 :: 2]
    return frames


def _play(stream: Any) -> None:
    pcm = sys.stdin.buffer.read(int(sys.stdin.buffer.readline()))
    threading.Thread(target=lambda: os._exit(len(os.read(0, 1))), daemon=True).start()
    # Some sound systems drop what is still buffered when a stream stops, so silence pushes the end out.
    silence = bytes(2 * round(stream.samplerate * stream.latency))
    stream.start()
    stream.write(_in_every_channel(pcm + silence, stream.channels))
    stream.stop()


def main() -> None:
    try:
        import sounddevice

        stream = _open(sounddevice)
    except Exception as error:  # importing raises OSError without PortAudio, and others without a device
        print(
            json.dumps({"fault": "no_portaudio" if isinstance(error, OSError) else "no_device"}), flush=True
        )
        os._exit(1)
    print(json.dumps({"rate": round(stream.samplerate)}), flush=True)
    _play(stream)
    os._exit(0)


if __name__ == "__main__":
    main()
