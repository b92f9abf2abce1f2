format: 1
date: 2026-01-05
calls:
- subject: '0001.00001'
  step: analyse
  key: 0a
  model: a-model
  outcome: ok
  usage:
    input_tokens: 900
    output_tokens: 300
    usd: 0.0048
- subject: '0001.00007'
  step: analyse
  key: 0b
  model: a-model
  outcome: batched
  usage:
    usd: 0.1
  batch: batch_0
- subject: brief
  step: brief
  key: 0c
  model: a-model
  outcome: ok
  reply: '{"preview": [], "trends": []}'
