format: 1
date: 2026-01-06
