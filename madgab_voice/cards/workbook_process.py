"""A program that turns a workbook on standard input into JSON rows on standard output.

Calamine lays a sheet out in full, so two far-apart cells can ask for gigabytes, and a damaged file can make
it panic or abort. What ends must be this process and not the game.
"""

import contextlib
import datetime
import io
import json
import sys

from python_calamine import CalamineWorkbook, PasswordError, SheetVisibleEnum

MOST_CELLS = 5_000_000
TOO_BIG, LOCKED = 3, 4  # exit statuses

_MOST_MEMORY = 1 << 30


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, datetime.time):
        return f"{value.hour}:{value.minute:02}"
    return str(value)


def _limit_memory() -> None:
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with contextlib.suppress(ValueError, OSError):  # macOS refuses
            resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))


def main() -> int:
    _limit_memory()
    try:
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(sys.stdin.buffer.read()))
    except PasswordError:
        return LOCKED
    sheets = []
    cells = 0
    for about in workbook.sheets_metadata:
        sheet = workbook.get_sheet_by_name(about.name)
        cells += sheet.height * sheet.width
        if cells > MOST_CELLS:
            return TOO_BIG
        numbered = enumerate(sheet.to_python(), (sheet.start or (0, 0))[0] + 1)
        rows = [(number, list(map(_text, row))) for number, row in numbered if row.count("") < len(row)]
        sheets.append((about.name, about.visible == SheetVisibleEnum.Visible, rows))
    sys.stdout.write(json.dumps(sheets))
    return 0


if __name__ == "__main__":
    sys.exit(main())
