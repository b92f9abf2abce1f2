"""`python -m paperday.shipped NAME` prints a shipped file's path. Sites' workflows find the pinned versions so."""

import sys

from paperday.shipped import shipped

print(shipped(sys.argv[1]))
