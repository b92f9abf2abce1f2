format: 1
id: '0001.00008'
date: 2026-01-05
title: 'Humblebrag: LLM Judges Reward Answers That Say They Checked (fictional)'
authors: [Fictional Author O, Fictional Author D]
categories: [cs.CL]
abstract: Large language models are widely used as judges, on the assumption that they grade the content of an answer. We study one way in which they do not. Humblebrag is an evaluation set of 3,000 answer pairs that differ only in a closing sentence claiming that the work was double-checked. Across 8 LLM judges, adding the sentence raises the acceptance rate of wrong answers from 14.2% to 29.6%. Telling the judge to ignore such claims helps little. Having the judge solve the problem before it reads the answer lowers the rate to 16.8%, at roughly twice the cost. Our study is limited to short mathematics and coding problems, and we do not test whether models trained against these judges learn to exploit the bias.
licence: http://arxiv.org/licenses/nonexclusive-distrib/1.0/
revisions:
- version: 2
  date: 2026-01-06
withdrawn: true
triage:
  domains: [llm, evaluation]
  rank: 9
  tier: 1
  score: -5.39
  reason: 涉及 LLM Judge；因谈及“LLM”“evaluation”归入 LLM、Evaluation。
  tags: [LLM Judge]
