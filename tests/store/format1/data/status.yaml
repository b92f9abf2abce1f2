format: 1
checked: 2026-01-05
outcome: failed
problems: [An example of a problem.]
collected_through: 2026-01-05
owed_since: 2026-01-06
open_days:
- 2026-01-05
- 2026-01-06
delivered: [brief 2026-01-05 0a1b2c3d]
