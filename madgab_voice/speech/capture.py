"""PortAudio, run as a process of its own: `python -m madgab_voice.speech.capture list|record [NAME]`.

PortAudio reads its device list once, hangs when told to stop a frozen device and chatters on standard
error. A process can be killed and started afresh, and it keeps recording while the game loads a model.

It prints one line of JSON. After that line `record` writes 16-bit frames until its input closes.
"""

import json
import os
import queue
import sys
import threading
from typing import Any, NoReturn

_RATES = (16_000, 48_000, 44_100)
_BLOCKS_PER_SECOND = 50
_QUEUED_SECONDS = 30


def _say(**fields: object) -> None:
    print(json.dumps(fields), flush=True)


def _fail(fault: str, detail: object = "") -> NoReturn:
    _say(fault=fault, detail=str(detail))
    os._exit(1)


def inputs(sounddevice: Any) -> list[dict[str, Any]]:
    default = sounddevice.default.device[0]
    return [
        {
            "index": device["index"],
            "name": device["name"],
            "channels": device["max_input_channels"],
            "rate": round(device["default_samplerate"]),
            "default": device["index"] == default,
        }
        for device in sounddevice.query_devices()
        if device["max_input_channels"] > 0
    ]


def choose(devices: list[dict[str, Any]], name: str) -> dict[str, Any] | None:
    """By number, by whole name, then by part of a name. With no name, the default."""
    if not name:
        return next((device for device in devices if device["default"]), devices[0])
    wanted = name.casefold()
    whole = [device for device in devices if wanted in (str(device["index"]), device["name"].casefold())]
    return next(iter(whole + [device for device in devices if wanted in device["name"].casefold()]), None)


def open_stream(sounddevice: Any, device: dict[str, Any], blocks: "queue.Queue[bytes]") -> Any:
    """Two channels where there are two, since the first may be dead; any rate that the device takes."""

    def copy(data: Any, *_: object) -> None:
        if not blocks.full():
            blocks.put_nowait(bytes(data))

    refusal = None
    for channels in dict.fromkeys((min(2, device["channels"]), 1, device["channels"])):
        for rate in dict.fromkeys((device["rate"], *_RATES)):
            try:
                return sounddevice.RawInputStream(
                    samplerate=rate,
                    blocksize=rate // _BLOCKS_PER_SECOND,
                    device=device["index"],
                    channels=channels,
                    dtype="int16",
                    latency="low",
                    callback=copy,
                )
            except sounddevice.PortAudioError as error:
                refusal = error
    raise sounddevice.PortAudioError(refusal)


def _record(sounddevice: Any, name: str) -> None:
    devices = inputs(sounddevice)
    if not devices:
        _fail("no_device")
    device = choose(devices, name)
    if device is None:
        _fail("no_such_device", ", ".join(device["name"] for device in devices))
    blocks: queue.Queue[bytes] = queue.Queue(_QUEUED_SECONDS * _BLOCKS_PER_SECOND)
    try:
        stream = open_stream(sounddevice, device, blocks)
        stream.start()
    except sounddevice.PortAudioError as error:
        _fail("refused", error)
    _say(name=device["name"], rate=round(stream.samplerate), channels=stream.channels)
    while True:
        sys.stdout.buffer.write(blocks.get())
        sys.stdout.buffer.flush()


def _end_with_the_game() -> None:
    os.read(0, 1)
    os._exit(0)


def main(action: str, name: str = "") -> None:
    try:
        import sounddevice
    except OSError as error:
        _fail("no_portaudio", error)
    except Exception as error:  # PortAudio is there, but found no sound system
        _fail("no_device", error)
    if action == "list":
        _say(devices=inputs(sounddevice))
    else:
        threading.Thread(target=_end_with_the_game, daemon=True).start()
        _record(sounddevice, name)


if __name__ == "__main__":
    main(*sys.argv[1:])
