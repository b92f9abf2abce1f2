format: 1
date: 2026-01-05
source: feed
members: ['0001.00001', '0001.00003', '0001.00007', '0001.00008', '0001.00010']
selected: true
ranked: ['0001.00001', '0001.00003', '0001.00007', '0001.00008']
picks: ['0001.00001', '0001.00003']
chosen: ['0001.00001', '0001.00003', '0001.00007']
other_revisions: 1
notes:
- code: feed_stale
brief:
  provenance:
    date: 2026-01-05
    model: stored-sample-replies
    checker: stored-sample-replies
    prompt: 573e3e8f0916
  basis: 677f43f06dc8
  preview:
  - text: Breadcrumb 靠删段重放找出关键步骤，把 ErrandWeb 成功率从 41.2% 提到 53.6%。
    papers: ['0001.00001']
    checks: [numbers, meaning]
  - text: Squintwell 先看缩略图、必要时才放大，用更少的视觉 token 保住了文档阅读的准确率。
    papers: ['0001.00003']
    checks: [meaning]
  trends:
  - heading: Agent Memory
    text: ''
    papers: ['0001.00001', '0001.00003']
    kind: count
owed_until: 2026-01-13
cap_usd: 1.5
ledger:
  analysed: 2
  listed: 1
  out_of_scope: 1
  pending: 1
  reasons:
    batched: 1
  usage:
    input_tokens: 900
    output_tokens: 300
    usd: 0.1048
