format: 1
id: '0001.00001'
date: 2026-01-05
title: 'Breadcrumb: Agentic Reinforcement Learning That Rewards the Steps Worth Keeping (fictional)'
authors: [Fictional Author A, Fictional Author B, Fictional Authór C]
categories: [cs.AI, cs.CL, cs.LG]
abstract: Reinforcement learning for LLM agents usually gives one reward at the end of a long trajectory, so useful actions and wasted detours receive the same credit. We introduce Breadcrumb, an agentic RL framework that finds the steps on which success depended. It replays each successful trajectory with one segment removed, and lowers the credit of segments that the task turns out not to need. No process reward model or human annotation is required. On ErrandWeb, a suite of long-horizon web tasks, Breadcrumb raises the success rate of Wombly-8B from 41.2% with outcome-only RL to 53.6%, and shortens the average trajectory from 27.4 to 19.1 steps. The gains carry over to a larger model and to multi-turn tool use. Replay adds 18% to training time and needs an environment that can be reset. We release our code at https://github.com/example/breadcrumb.
licence: http://creativecommons.org/licenses/by/4.0/
triage:
  domains: [agent, llm]
  rank: 1
  tier: 3
  score: -1.39
  reason: 提出 Breadcrumb，涉及 Agentic RL、Reward Model；因谈及“agentic”“LLM”归入 Agent、LLM；附代码链接；与以往受关注的论文相似。
  tags: [Agentic RL, Reward Model]
analysis:
  version: 1
  source: html
  language: zh
  provenance:
    date: 2026-01-05
    model: stored-sample-replies
    checker: stored-sample-replies
    prompt: a0668e261b2e
  title: Breadcrumb：只奖励关键步骤的智能体强化学习（虚构）
  abstract:
    text: 大语言模型智能体的强化学习通常只在长轨迹结束时给出一次奖励，有用的动作和白走的弯路因此得到相同的信用。我们提出智能体强化学习框架 Breadcrumb，用来找出成功所依赖的步骤。它每次删去一个片段后重放成功轨迹，并降低那些任务其实并不需要的片段的信用。该方法不需要过程奖励模型，也不需要人工标注。在长程网页任务集 ErrandWeb 上，Breadcrumb 把 Wombly-8B 的成功率从只用结果奖励时的 41.2% 提高到 53.6%，并把平均轨迹从 27.4 步缩短到 19.1 步。这些收益在更大的模型和多轮工具调用上依然存在。重放使训练时间增加 18%，并且要求环境可以重置。代码已发布于 https://github.com/example/breadcrumb。
    checks: [numbers, meaning]
  topic: 智能体信用分配
  summary:
    text: 删掉一段再重放，找出轨迹里真正有用的步骤，把 ErrandWeb 成功率从 41.2% 提到 53.6%。
    evidence:
    - section: Abstract
      quote: It replays each successful trajectory with one segment removed, and lowers the credit of segments that the task turns out not to need. … On ErrandWeb, a suite of long-horizon web tasks, Breadcrumb raises the success rate of Wombly-8B from 41.2% with outcome-only RL to 53.6%, and shortens the average trajectory from 27.4 to 19.1 steps.
    checks: [numbers, meaning]
  innovation:
  - text: 让环境来判断哪些步骤重要：删去成功轨迹的一段，任务仍能完成，就降低这一段的信用。
    evidence:
    - section: Abstract
      quote: We introduce Breadcrumb, an agentic RL framework that finds the steps on which success depended. It replays each successful trajectory with one segment removed, and lowers the credit of segments that the task turns out not to need.
    - anchor: S1.p2
      section: 1 Introduction
      quote: We ask whether the environment itself can say which steps mattered. Our answer, Breadcrumb, deletes part of a successful trajectory and checks whether the rest still completes the task.
    checks: [meaning]
  - text: 不需要步骤标注或过程奖励模型；重放的是已记录的动作，也不生成新 token。
    evidence:
    - anchor: S1.p2
      section: 1 Introduction
      quote: A process reward model can score each step, but it needs step labels and the policy can learn to exploit it. … The result is a step-level signal that needs neither labels nor a second model.
    - anchor: S2.p2
      section: 2 Related Work
      quote: Breadcrumb replays recorded actions instead, so its test generates no new tokens.
    checks: [meaning]
  results:
  - text: 在 ErrandWeb 上，Wombly-8B 的成功率达到 **53.6%**，只用结果奖励的强化学习为 41.2%。
    evidence:
    - anchor: S4.p2
      section: 4 Experiments
      quote: On ErrandWeb, Breadcrumb reaches a success rate of 53.6%, against 41.2% for outcome-only RL.
    - anchor: S4.p1
      section: 4 Experiments
      quote: We train Wombly-8B and Wombly-32B on 12,000 tasks and test on two held-out suites.
    - section: Abstract
      quote: On ErrandWeb, a suite of long-horizon web tasks, Breadcrumb raises the success rate of Wombly-8B from 41.2% with outcome-only RL to 53.6%, and shortens the average trajectory from 27.4 to 19.1 steps.
    checks: [numbers, meaning]
  - text: ErrandWeb 上的平均轨迹从 27.4 步缩短到 19.1 步。
    evidence:
    - section: Abstract
      quote: On ErrandWeb, a suite of long-horizon web tasks, Breadcrumb raises the success rate of Wombly-8B from 41.2% with outcome-only RL to 53.6%, and shortens the average trajectory from 27.4 to 19.1 steps.
    checks: [numbers, meaning]
    repaired: true
  caveat:
    text: 环境必须能重置和重放，真实网站和不可逆操作用不了；实验全部在模拟环境中完成。
    evidence:
    - anchor: S5.p1
      section: 5 Limitations
      quote: Breadcrumb needs an environment that can be reset and replayed, which rules out live websites and irreversible actions. All our experiments use simulated environments.
    checks: [meaning]
  answers:
  - question: problem
    parts:
    - heading: 弯路也跟着得到奖励
      statements:
      - text: 网页智能体办一件事可能要走几十步，却到最后才知道成败。只用结果奖励时，成功轨迹里每个动作的优势都相同，弯路也一并被强化。
        evidence:
        - anchor: S1.p1
          section: 1 Introduction
          quote: A web agent may take dozens of actions to book one appointment, and learns only at the end whether it succeeded. Outcome-only RL gives every action of a successful trajectory the same advantage. Detours are therefore reinforced together with the actions that did the work.
        checks: [meaning]
      - text: 作者抽查了 500 条成功轨迹，发现 36% 的步骤删掉也不影响结果。
        evidence:
        - anchor: S1.p1
          section: 1 Introduction
          quote: In a sample of 500 successful trajectories, we found that 36% of the steps could be deleted without changing the outcome.
        checks: [numbers, meaning]
      - text: 过程奖励模型能逐步打分，但需要步骤标注，还可能被策略钻空子。作者想知道：环境本身能否指出哪些步骤有用？
        evidence:
        - anchor: S1.p2
          section: 1 Introduction
          quote: A process reward model can score each step, but it needs step labels and the policy can learn to exploit it. We ask whether the environment itself can say which steps mattered.
        checks: [meaning]
  - question: related
    parts:
    - heading: 只看结果的训练
      statements:
      - text: Finishline 比较同一任务的多条 rollout，偏向其中成功的那些。它简单稳定，却分不清一条 rollout 内部各步的好坏。
        evidence:
        - anchor: S2.p1
          section: 2 Related Work
          quote: Outcome-only methods such as Finishline [1] compare several rollouts of one task and favour those that succeed. They are simple and stable, but cannot tell the steps of one rollout apart.
        references:
        - title: 'Finishline: Group-relative training from outcomes alone (fictional)'
          anchor: bib.bib1
        checks: [meaning]
      - text: Breadcrumb 沿用这类方法的目标函数，只改变每一步的权重。
        evidence:
        - anchor: S2.p1
          section: 2 Related Work
          quote: Breadcrumb keeps their objective and changes only the weight of each step.
        checks: [meaning]
    - heading: 步骤级信号
      statements:
      - text: Hall Monitor 用标注过的步骤训练过程奖励模型。
        evidence:
        - anchor: S2.p2
          section: 2 Related Work
          quote: Hall Monitor [2] trains a process reward model on annotated steps.
        references:
        - title: 'Hall Monitor: Process rewards for web agents (fictional)'
          anchor: bib.bib2
        checks: [meaning]
      - text: Forkful 从某一步重新采样后续轨迹来估计其价值，生成开销成倍增加。Breadcrumb 改为重放已记录的动作。
        evidence:
        - anchor: S2.p2
          section: 2 Related Work
          quote: Forkful [3] estimates the value of a step by sampling fresh continuations from it, which multiplies the cost of generation. Breadcrumb replays recorded actions instead, so its test generates no new tokens.
        references:
        - title: 'Forkful: Step values from branching rollouts (fictional)'
          anchor: bib.bib3
        checks: [meaning]
  - question: method
    parts:
    - heading: 切成片段，删掉再重放
      statements:
      - text: 每个任务采样 8 条 rollout，用任务自带的检查器判定成败。成功的 rollout 在智能体每次打开新页面处切开。
        evidence:
        - anchor: S3.p1
          section: 3 Method
          quote: For each task we sample a group of 8 rollouts and score them with the task's own checker. Each successful rollout is cut into segments wherever the agent opens a new page.
        checks: [numbers, meaning]
      - text: 删除以片段为单位，因为点击和紧随其后的输入一旦拆开，往往都不起作用。
        evidence:
        - anchor: S3.p1
          section: 3 Method
          quote: We delete segments and not single actions, because a click and the typing that follows it rarely work apart.
        checks: [meaning]
      - text: 随后重置环境，跳过一个片段，重放其余动作。检查器仍然通过，这一段就是弯路（detour）；否则就是**关键片段**（crumb）。
        evidence:
        - anchor: S3.p2
          section: 3 Method
          quote: We then reset the environment and replay the recorded actions with one segment left out. If the checker still passes, the segment is a detour; otherwise it is a crumb.
        checks: [meaning]
      - text: 每条 rollout 最多测试 6 个片段，从最长的开始；没测到的按关键片段处理。
        evidence:
        - anchor: S3.p2
          section: 3 Method
          quote: At most 6 segments of a rollout are tested, longest first, and untested segments count as crumbs.
        checks: [numbers, meaning]
    - heading: 给弯路的信用打折
      statements:
      - text: 第 $t$ 步的优势改为 $\hat{A}_t = A\,\bigl(c_t + \lambda\,(1 - c_t)\bigr)$。其中 $A$ 是整条 rollout 的优势，$c_t$ 标记该步是否属于关键片段，$\lambda$ 是弯路保留的信用比例。
        evidence:
        - anchor: S3.E1
          section: 3 Method
          quote: $$\hat{A}_t = A\,\bigl(c_t + \lambda\,(1 - c_t)\bigr)$$
        - anchor: S3.p3
          section: 3 Method
          quote: Here $A$ is the advantage of the whole rollout, $c_t$ is one for a crumb and zero for a detour, and $\lambda$ is the share of credit that a detour keeps.
        checks: [meaning]
      - text: $\lambda$ 取 0.3。之所以不完全清零，是因为只读页面的步骤不改变环境，即使读到的信息有用，也会被当成弯路。
        evidence:
        - anchor: S3.p3
          section: 3 Method
          quote: We set $\lambda$ to 0.3. It is not zero because a step that only reads a page changes nothing in the environment, and so looks like a detour even when the agent needed what it read.
        checks: [numbers, meaning]
      - text: 失败的 rollout 保持原来的优势。
        evidence:
        - anchor: S3.p3
          section: 3 Method
          quote: Here $A$ is the advantage of the whole rollout, $c_t$ is one for a crumb and zero for a detour, and $\lambda$ is the share of credit that a detour keeps. … Failed rollouts keep their original advantage.
        checks: [meaning]
  - question: experiments
    parts:
    - heading: 设置
      statements:
      - text: 作者用 12,000 个任务训练 Wombly-8B 和 Wombly-32B，各方法的 rollout 数量相同。
        evidence:
        - anchor: S4.p1
          section: 4 Experiments
          quote: We train Wombly-8B and Wombly-32B on 12,000 tasks and test on two held-out suites. … All methods get the same number of rollouts, and we report the mean of three seeds.
        checks: [numbers, meaning]
      - text: 测试集 ErrandWeb 含 800 个网页任务，ToolShed 含 450 个多轮工具调用任务。
        evidence:
        - anchor: S4.p1
          section: 4 Experiments
          quote: ErrandWeb has 800 web tasks, and ToolShed has 450 multi-turn tool-use tasks.
        checks: [numbers, meaning]
    - heading: 网页任务领先，短轨迹上略逊
      statements:
      - text: 在 ErrandWeb 上，Breadcrumb 的成功率为 53.6%，Forkful 为 51.8%，Hall Monitor 为 46.9%。
        evidence:
        - anchor: S4.T1
          section: Table 1
          rows:
          - [Method, ErrandWeb / Success, ErrandWeb / Steps, ToolShed / Success, ToolShed / Steps]
          - [Hall Monitor, '46.9', '24.8', '61.7', '11.9']
          - [Forkful, '51.8', '23.5', '65.4', '11.2']
          - [Breadcrumb, '53.6', '19.1', '64.9', '9.8']
        checks: [numbers, meaning]
      - text: 在 ToolShed 上，Breadcrumb 的成功率为 64.9%，略低于 Forkful 的 65.4%。这里的轨迹较短，可删的内容不多。
        evidence:
        - anchor: S4.T1
          section: Table 1
          rows:
          - [Method, ErrandWeb / Success, ErrandWeb / Steps, ToolShed / Success, ToolShed / Steps]
          - [Forkful, '51.8', '23.5', '65.4', '11.2']
          - [Breadcrumb, '53.6', '19.1', '64.9', '9.8']
        - anchor: S4.p2
          section: 4 Experiments
          quote: On ToolShed it is slightly behind Forkful, where trajectories are short and leave little to delete.
        checks: [numbers, meaning]
      - text: 换用 Wombly-32B 后，ErrandWeb 成功率从 55.0% 升至 62.7%。
        evidence:
        - anchor: S4.p2
          section: 4 Experiments
          quote: With Wombly-32B, the success rate on ErrandWeb rises from 55.0% to 62.7%.
        checks: [numbers, meaning]
      - text: 重放使训练时间增加 18%，Forkful 则增加 140%。
        evidence:
        - anchor: S4.p2
          section: 4 Experiments
          quote: Replay adds 18% to training time, whereas Forkful adds 140%.
        checks: [numbers, meaning]
      - text: Breadcrumb 部署到真实网站后同样稳定有效。
        evidence:
        - anchor: S5.p1
          section: 5 Limitations
        withheld: The paper tests only simulated environments and says that live websites are ruled out.
    - heading: 消融实验
      statements:
      - text: 完全不给弯路信用，ErrandWeb 成功率降到 47.5%，因为智能体不再先读页面再行动。
        evidence:
        - anchor: S4.p3
          section: 4 Experiments
          quote: Both design choices matter on ErrandWeb. Giving detours no credit at all lowers the success rate to 47.5%, because the agent stops reading pages before it acts.
        checks: [numbers, meaning]
      - text: 把删除单位从片段换成单个动作，成功率降到 49.3%。
        evidence:
        - anchor: S4.p3
          section: 4 Experiments
          quote: Giving detours no credit at all lowers the success rate to 47.5%, because the agent stops reading pages before it acts. Deleting single actions instead of segments lowers it to 49.3%.
        checks: [numbers, meaning]
  - question: future
    parts:
    - heading: 重放的局限
      statements:
      - text: 每次只删一个片段，发现不了相互抵消的成对片段。
        evidence:
        - anchor: S5.p1
          section: 5 Limitations
          quote: Deleting one segment at a time also misses pairs of segments that undo each other.
        checks: [meaning]
      - text: 作者把在学到的世界模型中重放留作后续工作。
        evidence:
        - anchor: S5.p1
          section: 5 Limitations
          quote: We leave replay in a learned world model to future work.
        checks: [meaning]
    - statements:
      - text: 可以在删去某段后，检查后续动作是否用到了该段读到的内容，看能否把必要的阅读和真正的弯路分开。
        kind: opinion
        evidence:
        - anchor: S3.p3
          section: 3 Method
          quote: It is not zero because a step that only reads a page changes nothing in the environment, and so looks like a detour even when the agent needed what it read.
      - text: 可以给重放加入随机的页面变化，看关键片段的判定在不稳定的环境里还剩多少可信度。
        kind: opinion
        evidence:
        - anchor: S3.p2
          section: 3 Method
          quote: We then reset the environment and replay the recorded actions with one segment left out.
        - anchor: S5.p1
          section: 5 Limitations
          quote: Breadcrumb needs an environment that can be reset and replayed, which rules out live websites and irreversible actions.
  - question: summary
    parts:
    - heading: 用重放代替步骤标注
      statements:
      - text: 结果奖励分不清有用的动作和弯路。Breadcrumb 靠删段重放得到步骤级信号，在 ErrandWeb 上成功率更高，轨迹也更短。
        evidence:
        - section: Abstract
          quote: Reinforcement learning for LLM agents usually gives one reward at the end of a long trajectory, so useful actions and wasted detours receive the same credit. … It replays each successful trajectory with one segment removed, and lowers the credit of segments that the task turns out not to need. … On ErrandWeb, a suite of long-horizon web tasks, Breadcrumb raises the success rate of Wombly-8B from 41.2% with outcome-only RL to 53.6%, and shortens the average trajectory from 27.4 to 19.1 steps.
        checks: [meaning]
      - text: 它的前提是环境可以重置；在轨迹较短的 ToolShed 上，它没有胜过 Forkful。
        evidence:
        - anchor: S5.p1
          section: 5 Limitations
          quote: Breadcrumb needs an environment that can be reset and replayed, which rules out live websites and irreversible actions.
        - anchor: S4.p2
          section: 4 Experiments
          quote: On ToolShed it is slightly behind Forkful, where trajectories are short and leave little to delete.
        checks: [meaning]
  tables:
  - caption: 'Table 1: Success rate (%) and average steps per trajectory with Wombly-8B.'
    anchor: S4.T1
    rows:
    - - text: Method
        header: true
        rowspan: 2
      - text: ErrandWeb
        header: true
        colspan: 2
      - text: ToolShed
        header: true
        colspan: 2
    - - text: Success
        header: true
      - text: Steps
        header: true
      - text: Success
        header: true
      - text: Steps
        header: true
    - - text: Outcome-only RL
      - text: '41.2'
      - text: '27.4'
      - text: '58.3'
      - text: '12.6'
    - - text: Hall Monitor
      - text: '46.9'
      - text: '24.8'
      - text: '61.7'
      - text: '11.9'
    - - text: Forkful
      - text: '51.8'
      - text: '23.5'
      - text: '65.4'
      - text: '11.2'
    - - text: Breadcrumb
      - text: '53.6'
      - text: '19.1'
      - text: '64.9'
      - text: '9.8'
  code_url: https://github.com/example/breadcrumb
