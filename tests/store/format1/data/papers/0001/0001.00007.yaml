format: 1
id: '0001.00007'
date: 2026-01-05
title: 'Peekaboo: How Many Visual Questions Can Be Answered with the Eyes Shut? (fictional)'
authors: [Fictional Author N, Fictional Author G]
categories: [cs.CV, cs.CL]
abstract: A high score on a multimodal benchmark is taken as evidence that a vision-language model can see. We test this assumption with Peekaboo, an audit that asks each question again with the image removed. Across 11 benchmarks and 9 vision-language models, 34% of the questions are answered correctly without the image by most models, largely because the wrong options are implausible. We rewrite those options so that each is true of some similar image. On the repaired questions, accuracy without the image falls to 27.2%, close to the chance level of 25%, and the leading model changes on 4 of the benchmarks. Our audit covers only multiple-choice questions in English. We recommend that every evaluation report a blind baseline beside its main score.
licence: http://arxiv.org/licenses/nonexclusive-distrib/1.0/
triage:
  domains: [evaluation, vlm]
  rank: 8
  tier: 1
  score: -5.1
  reason: 因谈及“benchmark”“vision-language”归入 Evaluation、VLM。
failure:
  stage: analyse
  reason: batched
analysis:
  version: 1
  source: abstract
  language: zh
  provenance:
    date: 2026-01-05
  summary:
    text: A high score on a multimodal benchmark is taken as evidence that a vision-language model can see.
    kind: excerpt
    evidence:
    - section: Abstract
  results:
  - text: Across 11 benchmarks and 9 vision-language models, 34% of the questions are answered correctly without the image by most models, largely because the wrong options are implausible.
    kind: excerpt
    evidence:
    - section: Abstract
  - text: On the repaired questions, accuracy without the image falls to 27.2%, close to the chance level of 25%, and the leading model changes on 4 of the benchmarks.
    kind: excerpt
    evidence:
    - section: Abstract
  answers:
  - question: experiments
    parts:
    - statements:
      - text: We test this assumption with Peekaboo, an audit that asks each question again with the image removed.
        kind: excerpt
        evidence:
        - section: Abstract
      - text: We rewrite those options so that each is true of some similar image.
        kind: excerpt
        evidence:
        - section: Abstract
      - text: Our audit covers only multiple-choice questions in English.
        kind: excerpt
        evidence:
        - section: Abstract
      - text: We recommend that every evaluation report a blind baseline beside its main score.
        kind: excerpt
        evidence:
        - section: Abstract
