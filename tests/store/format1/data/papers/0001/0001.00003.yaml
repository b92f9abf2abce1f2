format: 1
id: '0001.00003'
date: 2026-01-05
title: 'Squintwell: A Vision-Language Model That Glances First and Zooms Only When It Must (fictional)'
authors: [Fictional Author F, Fictional Author G, Fictional Author H, Fictional Author A]
categories: [cs.CV, cs.AI, cs.CL]
abstract: 'Multimodal large language models read high-resolution images by encoding every tile, although most questions concern a small part of the picture. We present Squintwell, an open vision-language model that first looks at a thumbnail and then decides, as part of its visual reasoning, whether and where to zoom. It is trained with supervised fine-tuning on synthetic zoom traces, followed by reinforcement learning that rewards a zoom only when the thumbnail was not enough. On the document benchmark TinyPrint, Squintwell reaches 81.7% accuracy with 640 visual tokens per image, against 80.9% with 2,880 for the same VLM reading every tile. It is weaker when evidence is spread over the whole image, as in counting. We release the model, data and code at https://github.com/example/squintwell. Project page: https://example.org/squintwell.'
licence: http://creativecommons.org/licenses/by/4.0/
triage:
  domains: [vlm]
  rank: 5
  tier: 2
  score: -2.81
  reason: 提出 Squintwell；因谈及“vision-language”“VLM”归入 VLM；附代码链接。
analysis:
  version: 1
  source: html
  language: zh
  provenance:
    date: 2026-01-05
    model: stored-sample-replies
    checker: stored-sample-replies
    prompt: a0668e261b2e
  title: Squintwell：先扫一眼、必要时才放大的视觉语言模型（虚构）
  abstract:
    text: 多模态大语言模型读取高分辨率图像时会编码每一个图块，尽管多数问题只涉及画面的一小部分。我们提出开放的视觉语言模型 Squintwell：它先看缩略图，再在视觉推理过程中决定是否放大、放大哪里。训练时先用合成的放大轨迹做监督微调，再做强化学习，只在缩略图不够用时才奖励放大。在文档基准 TinyPrint 上，Squintwell 每张图用 640 个视觉 token 达到 81.7% 的准确率，而读取全部图块的同一模型用 2,880 个达到 80.9%。当证据散布在整幅图像中时，例如计数任务，它的表现较弱。模型、数据和代码已发布于 https://github.com/example/squintwell。项目页面：https://example.org/squintwell。
    checks: [numbers, meaning]
  topic: 按需放大看图
  summary:
    text: 先看缩略图，不够用时才放大局部，用少得多的视觉 token 达到与读取全图相当的文档准确率。
    evidence:
    - section: Abstract
      quote: We present Squintwell, an open vision-language model that first looks at a thumbnail and then decides, as part of its visual reasoning, whether and where to zoom. … On the document benchmark TinyPrint, Squintwell reaches 81.7% accuracy with 640 visual tokens per image, against 80.9% with 2,880 for the same VLM reading every tile.
    - anchor: S4.p2
      section: 4 Experiments
      quote: On TinyPrint, Squintwell matches the accuracy of reading every tile with far fewer visual tokens.
    checks: [meaning]
  innovation:
  - text: 对比同一问题上允许和禁止放大的 rollout，只在缩略图不够用时才奖励放大。
    evidence:
    - section: Abstract
      quote: Multimodal large language models read high-resolution images by encoding every tile, although most questions concern a small part of the picture. … It is trained with supervised fine-tuning on synthetic zoom traces, followed by reinforcement learning that rewards a zoom only when the thumbnail was not enough.
    - anchor: S1.p2
      section: 1 Introduction
      quote: Squintwell learns this from a reward that compares its attempts with and without zooming.
    checks: [meaning]
  - text: 与先编码再剪枝不同，没有请求的区域根本不进入视觉编码器。
    evidence:
    - anchor: S2.p1
      section: 2 Related Work
      quote: Colander [2] prunes visual tokens by their attention scores after encoding. Pruning shortens the input of the language model, but the vision encoder still processes the whole image. Squintwell never encodes the regions that it does not ask for.
    checks: [meaning]
  results:
  - text: 在 TinyPrint 上，Squintwell 用 **640 个视觉 token** 达到 81.7% 的准确率；读取全部图块要用 2,880 个，准确率为 80.9%。
    evidence:
    - section: Abstract
      quote: On the document benchmark TinyPrint, Squintwell reaches 81.7% accuracy with 640 visual tokens per image, against 80.9% with 2,880 for the same VLM reading every tile.
    checks: [numbers, meaning]
  - text: 在 ChartNook 上，Squintwell 的准确率为 74.2%，读取全部图块的 Patchwork 为 73.5%。
    evidence:
    - anchor: S4.T1
      section: Table 1
      rows:
      - [Method, TinyPrint, ChartNook, SheepCount, Visual tokens]
      - [Patchwork, '80.9', '73.5', '62.4', '2,880']
      - [Squintwell, '81.7', '74.2', '56.8', '640']
    - anchor: S2.p1
      section: 2 Related Work
      quote: Patchwork [1] encodes every tile at full resolution, and is the usual design for reading documents.
    checks: [numbers, meaning]
    conflict:
      anchor: S4.p2
      section: 4 Experiments
      quote: Squintwell reaches 74.8% on ChartNook.
  caveat:
    text: 证据散布全图时会吃亏：在计数基准 SheepCount 上，Squintwell 的准确率为 56.8%，低于 Patchwork 的 62.4%。
    evidence:
    - section: Abstract
      quote: It is weaker when evidence is spread over the whole image, as in counting.
    - anchor: S4.p1
      section: 4 Experiments
      quote: TinyPrint tests reading documents, ChartNook tests reading charts, and SheepCount tests counting in crowded scenes.
    - anchor: S4.T1
      section: Table 1
      rows:
      - [Method, TinyPrint, ChartNook, SheepCount, Visual tokens]
      - [Patchwork, '80.9', '73.5', '62.4', '2,880']
      - [Squintwell, '81.7', '74.2', '56.8', '640']
    checks: [numbers, meaning]
  answers:
  - question: problem
    parts:
    - heading: 问的是一角，算的是全图
      statements:
      - text: 为了读清小字，视觉语言模型把图像切成图块并全部编码。无论问的是一个价格还是整页内容，开销都一样。
        evidence:
        - anchor: S1.p1
          section: 1 Introduction
          quote: To read the small print on a receipt, a vision-language model cuts the image into tiles and encodes all of them. The cost is the same whether the question is about one price or the whole page.
        checks: [meaning]
      - text: 作者检查了 2,000 个问题，其中 58% 只看缩略图就能回答，其余的大多只需要一小块区域。
        evidence:
        - anchor: S1.p1
          section: 1 Introduction
          quote: In our audit of 2,000 questions, 58% could be answered from a thumbnail alone. Most of the rest needed only one small region.
        checks: [numbers, meaning]
      - text: 已有模型能调用放大工具，但只按答案对错训练，它们几乎每题都放大。作者想让模型知道自己何时已经看够了。
        evidence:
        - anchor: S1.p2
          section: 1 Introduction
          quote: Models that can call a zoom tool exist, but training on answer accuracy alone teaches them to zoom on almost every question. We want a model that knows when it has seen enough.
        checks: [meaning]
  - question: related
    parts:
    - heading: 全量编码与剪枝
      statements:
      - text: Patchwork 以原始分辨率编码每个图块，是文档阅读的常见做法。
        evidence:
        - anchor: S2.p1
          section: 2 Related Work
          quote: Patchwork [1] encodes every tile at full resolution, and is the usual design for reading documents.
        references:
        - title: 'Patchwork: Tiled encoding of large images (fictional)'
          anchor: bib.bib1
        checks: [meaning]
      - text: Colander 在编码之后按注意力分数对视觉 token 剪枝。语言模型的输入变短了，视觉编码器却仍要处理整幅图。
        evidence:
        - anchor: S2.p1
          section: 2 Related Work
          quote: Colander [2] prunes visual tokens by their attention scores after encoding. Pruning shortens the input of the language model, but the vision encoder still processes the whole image.
        references:
        - title: 'Colander: Letting unimportant visual tokens drain away (fictional)'
          anchor: bib.bib2
        checks: [meaning]
    - heading: 放大工具
      statements:
      - text: Spyglass 给模型提供放大工具，并奖励正确答案。
        evidence:
        - anchor: S2.p2
          section: 2 Related Work
          quote: Spyglass [3] gives the model a zoom tool and rewards correct answers.
        references:
        - title: 'Spyglass: A zoom tool for multimodal models (fictional)'
          anchor: bib.bib3
        checks: [meaning]
      - text: Squintwell 使用同样的工具，区别是奖励还取决于这次放大是否必要。
        evidence:
        - anchor: S2.p2
          section: 2 Related Work
          quote: Spyglass [3] gives the model a zoom tool and rewards correct answers. We use the same tool, and differ in making the reward depend on whether the zoom was needed.
        checks: [meaning]
  - question: method
    parts:
    - heading: 从缩略图看起
      statements:
      - text: 模型先收到问题和一张占 256 个视觉 token 的缩略图。它可以直接作答，也可以写出边界框，取回该区域的原始分辨率图像。
        evidence:
        - anchor: S3.p1
          section: 3 Method
          quote: The model first receives a thumbnail of 256 visual tokens together with the question. It may answer, or it may write a bounding box and receive that region at full resolution.
        checks: [numbers, meaning]
      - text: 每个问题最多放大 3 次。
        evidence:
        - anchor: S3.p1
          section: 3 Method
          quote: It can zoom at most 3 times for one question.
        checks: [numbers, meaning]
    - heading: 先学怎么放大，再学何时放大
      statements:
      - text: 监督微调用 90,000 条合成轨迹教会放大的格式。轨迹来自渲染的页面，答案位置都是已知的。
        evidence:
        - anchor: S3.p2
          section: 3 Method
          quote: Supervised fine-tuning on 90,000 synthetic traces teaches the format of a zoom; the traces come from rendered pages, where the position of every answer is known.
        checks: [numbers, meaning]
      - text: 强化学习阶段，每道题都有一部分 rollout **被禁止放大**，其准确率 $p$ 用来估计缩略图有多大把握够用。
        evidence:
        - anchor: S3.p2
          section: 3 Method
          quote: In reinforcement learning, half of the rollouts for each question have zooming disabled. Their accuracy $p$ estimates how often the thumbnail is enough.
        checks: [meaning]
      - text: 其余 rollout 的奖励是 $r = y\,\bigl(1 + \beta\,(1 - 2p)\,z\bigr)$。其中 $y$ 表示是否答对，$z$ 表示是否放大过，$\beta$ 控制调整幅度。
        evidence:
        - anchor: S3.p2
          section: 3 Method
          quote: The other rollouts receive the reward
        - anchor: S3.E1
          section: 3 Method
          quote: $$r = y\,\bigl(1 + \beta\,(1 - 2p)\,z\bigr)$$
        - anchor: S3.p3
          section: 3 Method
          quote: Here $y$ marks a correct answer, $z$ marks a rollout that zoomed, and $\beta$ sets the size of the adjustment.
        checks: [meaning]
      - text: 于是，缩略图通常答不对时，放大会加分；缩略图通常够用时，放大会扣分。
        evidence:
        - anchor: S3.p3
          section: 3 Method
          quote: A zoom thus earns a bonus when the thumbnail usually fails, and a penalty when it usually succeeds.
        checks: [meaning]
  - question: experiments
    parts:
    - heading: 设置
      statements:
      - text: 所有系统都从 Puddock-VL-7B 出发，用相同的问题训练。
        evidence:
        - anchor: S4.p1
          section: 4 Experiments
          quote: All systems start from Puddock-VL-7B and are trained on the same questions.
        checks: [meaning]
      - text: TinyPrint 考文档阅读，ChartNook 考图表阅读，SheepCount 考拥挤场景中的计数。
        evidence:
        - anchor: S4.p1
          section: 4 Experiments
          quote: TinyPrint tests reading documents, ChartNook tests reading charts, and SheepCount tests counting in crowded scenes.
        checks: [meaning]
    - heading: 文档持平，计数落后
      statements:
      - text: 在 TinyPrint 上，Squintwell 的准确率为 81.7%，Spyglass 为 81.2%，Colander 为 74.3%。
        evidence:
        - anchor: S4.T1
          section: Table 1
          rows:
          - [Method, TinyPrint, ChartNook, SheepCount, Visual tokens]
          - [Colander, '74.3', '69.0', '55.1', '720']
          - [Spyglass, '81.2', '73.9', '57.6', '1,010']
          - [Squintwell, '81.7', '74.2', '56.8', '640']
        checks: [numbers, meaning]
      - text: 计数是例外：物体散布在整个场景中，少数几次放大覆盖不全。
        evidence:
        - anchor: S4.p2
          section: 4 Experiments
          quote: 'Counting is the exception: objects are spread over the whole scene, and a few zooms cannot cover them.'
        checks: [meaning]
    - heading: 奖励的作用与实际延迟
      statements:
      - text: 使用这种奖励时，模型在 46% 的问题上放大；不使用时为 97%。
        evidence:
        - anchor: S4.p3
          section: 4 Experiments
          quote: The reward is what makes zooming selective. With it the model zooms on 46% of the questions, and without it on 97%.
        checks: [numbers, meaning]
      - text: 每次放大都要多做一轮解码，所以与读取全部图块相比，延迟只下降 31%。
        evidence:
        - anchor: S4.p3
          section: 4 Experiments
          quote: Each zoom needs another round of decoding, so latency falls by only 31% relative to reading every tile.
        checks: [numbers, meaning]
  - question: future
    parts:
    - heading: 缩略图的盲区
      statements:
      - text: 在缩略图里毫无痕迹的细节，模型无从放大。它也不能退回到读取全部图块，而这本可以帮助计数。
        evidence:
        - anchor: S5.p1
          section: 5 Limitations
          quote: The model cannot zoom in on a detail that leaves no trace in the thumbnail. It also has no way to fall back to reading every tile, which would help with counting.
        checks: [meaning]
      - text: 研究只涉及单张图像，视频留作后续工作。
        evidence:
        - anchor: S5.p1
          section: 5 Limitations
          quote: We studied only single images, and leave video to future work.
        checks: [meaning]
    - statements:
      - text: 可以让模型一次请求多个区域，看减少解码轮数后，延迟的降幅能否接近 token 的降幅。
        kind: opinion
        evidence:
        - anchor: S4.p3
          section: 4 Experiments
          quote: Each zoom needs another round of decoding, so latency falls by only 31% relative to reading every tile.
      - text: 可以改变缩略图的分辨率，找出文档和计数任务各自在哪里最划算。
        kind: opinion
        evidence:
        - anchor: S3.p1
          section: 3 Method
          quote: The model first receives a thumbnail of 256 visual tokens together with the question. It may answer, or it may write a bounding box and receive that region at full resolution.
        - anchor: S4.p2
          section: 4 Experiments
          quote: 'Counting is the exception: objects are spread over the whole scene, and a few zooms cannot cover them.'
  - question: summary
    parts:
    - heading: 把看多少交给模型决定
      statements:
      - text: 多数问题用不着整幅高分辨率图像。Squintwell 通过比较放大与不放大的结果，学会只在需要时细看。
        evidence:
        - section: Abstract
          quote: Multimodal large language models read high-resolution images by encoding every tile, although most questions concern a small part of the picture. … It is trained with supervised fine-tuning on synthetic zoom traces, followed by reinforcement learning that rewards a zoom only when the thumbnail was not enough.
        - anchor: S1.p2
          section: 1 Introduction
          quote: Squintwell learns this from a reward that compares its attempts with and without zooming.
        checks: [meaning]
      - text: 它在文档阅读上省下大量视觉 token 而不损失准确率，但在证据遍布全图的任务上较弱。
        evidence:
        - anchor: S4.p2
          section: 4 Experiments
          quote: On TinyPrint, Squintwell matches the accuracy of reading every tile with far fewer visual tokens.
        - section: Abstract
          quote: On the document benchmark TinyPrint, Squintwell reaches 81.7% accuracy with 640 visual tokens per image, against 80.9% with 2,880 for the same VLM reading every tile. It is weaker when evidence is spread over the whole image, as in counting.
        checks: [meaning]
  tables:
  - caption: 'Table 1: Accuracy (%) on three benchmarks, and visual tokens per image on TinyPrint.'
    anchor: S4.T1
    rows:
    - - text: Method
        header: true
      - text: TinyPrint
        header: true
      - text: ChartNook
        header: true
      - text: SheepCount
        header: true
      - text: Visual tokens
        header: true
    - - text: Patchwork
      - text: '80.9'
      - text: '73.5'
      - text: '62.4'
      - text: 2,880
    - - text: Colander
      - text: '74.3'
      - text: '69.0'
      - text: '55.1'
      - text: '720'
    - - text: Spyglass
      - text: '81.2'
      - text: '73.9'
      - text: '57.6'
      - text: 1,010
    - - text: Squintwell
      - text: '81.7'
      - text: '74.2'
      - text: '56.8'
      - text: '640'
  code_url: https://github.com/example/squintwell
  project_url: https://example.org/squintwell
