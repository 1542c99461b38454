import sys

from macroscope_desktop.cli import main

sys.exit(main())
