# Chinese words that owners use for their interests and domains, beyond those of the glossary.
大模型: LLM
语言模型: language model
小模型: small language model
多模态大模型: multimodal LLM
视觉语言: vision-language
视觉: visual
图像: image
视频: video
语音: speech
音频: audio
文本: text
文档: document
代码: code
编程: coding
数学: mathematical
定理证明: theorem proving
三维: 3D
重建: reconstruction
生成: generation
文生图: text-to-image
理解: understanding
编辑: editing
分割: segmentation
检测: detection
识别: recognition
预测: prediction
翻译: translation
问答: question answering
对话: dialogue
推荐系统: recommender system
搜索: search
训练: training
学习: learning
高效: efficient
效率: efficiency
加速: acceleration
推理加速: inference acceleration
高效推理: efficient inference
推理优化: efficient inference
推理效率: inference efficiency
压缩: compression
部署: deployment
端侧: on-device
显存: GPU memory
算子: kernel
分布式: distributed
基础设施: infrastructure
架构: architecture
优化: optimization
长文本: long context
可验证奖励: verifiable reward
奖励: reward
工具: tool
自进化: self-evolving
深度研究: deep research
评估: evaluation
数据: data
可解释: interpretability
隐私: privacy
攻击: attack
对抗: adversarial
防御: defense
水印: watermark
偏见: bias
公平: fairness
因果: causal
理论: theory
扩散: diffusion
图神经网络: graph neural network
时间序列: time series
时序: time series
空间: spatial
具身智能: embodied
人形: humanoid
操作: manipulation
抓取: grasping
导航: navigation
运动控制: locomotion control
医疗: medical
医学: medical
金融: financial
法律: legal
教育: education
科学: scientific
生物: biology
蛋白质: protein
基因: gene
分子: molecular
药物: drug
材料: material
神经科学: neuroscience
遥感: remote sensing
天气: weather
量子: quantum
量子计算: quantum computing
纠错: error correction
