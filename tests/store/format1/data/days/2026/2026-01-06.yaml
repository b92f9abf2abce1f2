format: 1
date: 2026-01-06
source: added
members: [hep-th/0001001]
selected: true
chosen: [hep-th/0001001]
revisions:
- id: '0001.00008'
  version: 2
  withdrawn: true
ledger:
  pending: 1
  reasons:
    waiting: 1
