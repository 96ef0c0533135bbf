"""`python -m bot` is the `warpost` command."""

import sys

from bot.cli import main

sys.exit(main())
