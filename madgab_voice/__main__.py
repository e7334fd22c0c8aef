"""`python -m madgab_voice` is the `madgab` command."""

from madgab_voice.cli.app import main

main()
