# English terms and the Chinese that the digest uses for them. A term that maps to itself stays in English.
# Prompts quote this list, and search finds each side by the other.
ablation: 消融实验
agent: 智能体
alignment: 对齐
attention: 注意力
autonomous driving: 自动驾驶
autoregressive: 自回归
baseline: 基线
benchmark: 基准
calibration: 校准
catastrophic forgetting: 灾难性遗忘
chain-of-thought: 思维链
checkpoint: checkpoint
code generation: 代码生成
context window: 上下文窗口
continual learning: 持续学习
contrastive learning: 对比学习
data contamination: 数据污染
dataset: 数据集
diffusion model: 扩散模型
distillation: 蒸馏
embedding: 嵌入
embodied: 具身
evaluation: 评测
federated learning: 联邦学习
few-shot: 少样本
fine-tuning: 微调
foundation model: 基础模型
generalization: 泛化
hallucination: 幻觉
in-context learning: 上下文学习
instruction tuning: 指令微调
interpretability: 可解释性
jailbreak: 越狱
knowledge graph: 知识图谱
KV cache: KV 缓存
large language model: 大语言模型
latency: 延迟
long context: 长上下文
memory: 记忆
mixture of experts: 混合专家
multi-agent: 多智能体
multilingual: 多语言
multimodal: 多模态
off-policy: off-policy
on-policy: on-policy
optimizer: 优化器
percentage point: 个百分点
perplexity: 困惑度
planning: 规划
post-training: 后训练
preference optimization: 偏好优化
pretraining: 预训练
prompt: 提示词
pruning: 剪枝
quantization: 量化
reasoning: 推理
reinforcement learning: 强化学习
retrieval: 检索
retrieval-augmented generation: 检索增强生成
reward model: 奖励模型
robot: 机器人
robustness: 鲁棒性
rollout: rollout
safety: 安全
scaling law: 缩放定律
self-supervised: 自监督
sparse: 稀疏
speculative decoding: 投机解码
supervised fine-tuning: 监督微调
synthetic data: 合成数据
throughput: 吞吐量
token: token
tokenizer: 分词器
tool use: 工具调用
trajectory: 轨迹
Transformer: Transformer
vision-language model: 视觉语言模型
world model: 世界模型
zero-shot: 零样本
