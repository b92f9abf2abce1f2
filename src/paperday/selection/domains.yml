# The built-in domains. `scope` is the definition that the labels followed, and is given to the re-judging model.
# The classifiers decide membership. `cues` are the words that a reason may quote for it, the most telling first.
llm:
  scope: >-
    Language models themselves: training, post-training and RL, reasoning, architecture, efficiency, alignment,
    interpretability, prompting, RAG, measuring their abilities. Not an off-the-shelf LLM applied to another field,
    purely multimodal work or agent scaffolding.
  cues: [RLVR, RLHF, speculative decoding, KV cache, chain-of-thought, retrieval-augmented generation, RAG,
    reasoning model, jailbreak, in-context learning, sparse autoencoder, LLM,
    large language model, language model, language modeling, LM, Llama, Qwen3]
agent:
  scope: >-
    Agents driven by an LLM or VLM: tools, planning, memory, GUI, web, coding and research agents, multi-agent
    systems, agentic RL, their benchmarks and safety. Not classical RL, multi-agent RL or robot control.
  cues: [GUI agent, web agent, coding agent, search agent, research agent, computer-use, deep research, tool use,
    tool calling, function calling, multi-agent, LLM agent, language agent, AI agent, agentic, agent]
evaluation:
  scope: >-
    A benchmark, data set, metric, judge or systematic study of LLMs, agents or other foundation models, as a main
    contribution. Not a method that only reports scores, or a benchmark for other kinds of model.
  cues: [LLM-as-a-judge, evaluation framework, evaluation protocol, systematic study, systematic evaluation,
    empirical study, leaderboard, benchmarking, benchmark, evaluating, evaluation]
vlm:
  scope: >-
    Vision-language and multimodal language models, video-language, CLIP-style, vision-language-action, their
    benchmarks. Not pure image or video generation, or vision with no language model.
  cues: [vision-language-action, VLA, vision-language, VLM, MLLM, LVLM, multimodal large language model,
    multimodal LLM, large multimodal model, unified multimodal, video-language, visual question answering,
    multimodal reasoning, visual reasoning, video understanding, image-text, multimodal understanding, multimodal model]
