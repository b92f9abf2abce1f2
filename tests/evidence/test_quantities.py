import pytest

from paperday.evidence import check, has_quantity
from tests.evidence.paper import document, holds, paragraph


@pytest.mark.parametrize(
    ("statement", "paper"),
    [
        ("模型有 70 亿参数。", "The model has 7B parameters."),
        ("训练数据为 3.2 万亿 token。", "We train on 3.2 trillion tokens."),
        ("共 2.5 万条样本。", "We collect 25,000 samples."),
        ("共两千五百道题。", "There are 2,500 questions."),
        ("准确率为 **45.3%**。", "Accuracy is 0.453."),
        ("Accuracy is 0.453.", "Accuracy is .453 on the test set."),
        ("成功率约七成。", "It succeeds in 71.2% of runs."),
        ("百分之十五的回答有误。", "Of the answers, 15 percent are wrong."),
        ("约三分之一的回答有误。", "Of the answers, 32.4% are wrong."),
        ("使用 24 名标注者。", "We hire twenty-four annotators."),
        ("学习率为 0.0003。", r"The learning rate is $3\times10^{-4}$."),
        (r"学习率为 $3 \times 10^{-4}$。", "The learning rate is 3e-4."),
        ("共 12,800 步。", "We train for $12{,}800$ steps."),
        ("上下文为 32K。", "The context is 32,768 tokens."),
        ("训练耗时两周。", "Training takes 14 days."),
        ("速度提升到 3 倍。", "It gives a threefold speedup."),
        ("提速 2.4 倍。", r"It is $2.4\times$ faster."),
        ("下降 20% 到 30%。", "It drops by 20-30%."),
        ("最小的模型有 10 亿参数。", "We train models of 1, 3 and 8 billion parameters."),
        ("取前 5 个片段。", "We keep the top-5 passages."),
        ("得分约 69。", "It scores 68.9."),
        ("约 1500 篇文章。", "We use 1,486 articles."),
        ("准确率超过 80%。", "Accuracy is 83.1%."),
        ("其余 30% 是代码。", "Of the corpus, 70% is English, and code fills it up."),
        ("参数量在 1000 亿以上。", "It needs 100+ billion parameters."),
        ("温度 １２．５。", "The temperature is 12.5."),
    ],
)
def test_a_quantity_may_be_written_another_way(statement, paper):
    assert has_quantity(statement)
    assert holds(statement, paper)


@pytest.mark.parametrize(
    ("statement", "paper"),
    [
        ("共 100 道题。", "There are 1000 questions."),
        ("模型有 7 亿参数。", "The model has 7B parameters."),
        ("准确率为 4.53%。", "Accuracy is 0.453."),
        ("准确率为 43.5%。", "Accuracy is 45.3%."),
        ("快了 30 倍。", "It is 30% faster."),
        ("It is 3% faster.", "It is 3 times faster."),
        ("训练了 8 天。", "We train on 8 GPUs."),
        ("用了八块显卡。", "We train on 16 GPUs."),
        ("共 300 个节点。", "We use 256 nodes."),
        ("准确率超过 90%。", "Accuracy is 88.7%."),
        ("不到 60% 的题目很短。", "More than 60% of the questions are short."),
        ("平均 3.5 轮。", "Dialogues come from GPT-3.5."),
        ("用了 100 块 GPU。", "We use A100 GPUs."),
        ("共 3 个专家。", "It solves Level-3 tasks."),
        ("共 12 个专家。", "Experts are common [12], as Table 12 shows."),
        (r"准确率为 $\mathrm{acc}=91.7\%$。", "Accuracy is 45.3%."),
        (r"损失为 $L = 0.37 \cdot L_1 + L_2$。", r"The loss is $L = 0.5 \cdot L_1 + L_2$."),
        (r"得分为 $s_{91.7}$。", "It scores 45.3."),
    ],
)
def test_a_different_quantity_is_unsupported(statement, paper):
    assert not holds(statement, paper)


@pytest.mark.parametrize(
    "statement",
    [
        "GPT-3.5、Llama 2 70B 与 Qwen2.5-7B 在 Level-3 任务上的 pass@1 见表 3。",
        "第 2 节和图 4 给出了 3D 场景下的 F1。",
        "As Tables 3 and 4 and Section 5.2 show, see Eq. (7).",
        "贡献有：(1) 新数据；(2) 新模型。",
        "沿用 Quill et al. (2021) 以及 Marsh 等人 2019 年的做法。",
        "提出一种方法，分两个阶段处理三类错误，效果十分明显。",
        "Approach 1 固定规模，Heron 2 等模型则分三步，含义有两层。",
        "One of the two stages is zero-shot.",
        r"目标是 $\frac{1}{N}\sum_{i=1}^{N}(1-p_i)^2$。",
    ],
)
def test_names_references_and_counting_words_are_not_quantities(statement):
    assert not has_quantity(statement)
    verdict = check(statement, [paragraph("We describe the method.")])
    assert (verdict.supported, verdict.quantities) == (True, 0)


def test_a_copied_formula_keeps_its_constants():
    formula = r"$$r = 0.25 \cdot \max(0, s - 10^{-3}) + \frac{1}{2}\|w\|^{2}$$"
    assert holds(f"奖励为 {formula}", paragraph(formula, "equation"))


def test_the_document_tells_which_numbers_are_names_but_supplies_none():
    cited, elsewhere = paragraph("It reads quickly."), paragraph("We use Heron-2, trained for 45 days.")
    assert check("It builds on Heron 2.", [cited], document(cited, elsewhere)).supported
    assert not check("It was trained for 45 days.", [cited], document(cited, elsewhere)).supported


def test_a_list_supports_its_length():
    paper = "We evaluate on RiddleQA, MazeBench and TideWords."
    assert holds("在 3 个基准上评测。", paper)
    assert not holds("在 5 个基准上评测。", paper)


def test_a_counting_word_fails_when_the_paper_counts_otherwise():
    assert not holds("实验覆盖五个数据集。", "We evaluate on seven datasets.")
    assert holds("其中五个数据集是新的。", "We evaluate on seven datasets.")


def test_chinese_text_can_be_the_evidence():
    assert holds("Lantern 把成本降低了约四成。", "Lantern 在 1.2 万道题上测试，成本降低 41%。")
    assert not holds("Lantern 在 12 万道题上测试。", "Lantern 在 1.2 万道题上测试，成本降低 41%。")


def test_a_translated_abstract_is_checked_number_by_number():
    abstract = (
        "We present Lantern, a 3B model trained on 1.5T tokens. It scores 64.5% on RiddleQA and 37.0% on Math, "
        "outperforming Osprey by 12.1 points while running 2.3x faster."
    )
    translation = (
        "我们提出 Lantern，一个在 1.5 万亿 token 上训练的 30 亿参数模型。它在 RiddleQA 上得分 64.5%，"
        "在 Math 上得分 37.0%，比 Osprey 高 12.1 分，同时速度快 2.3 倍。"
    )
    assert holds(translation, abstract)
    assert not holds(translation.replace("30 亿", "3 亿"), abstract)


def test_a_model_size_that_the_paper_never_has_is_unsupported():
    cited, elsewhere = paragraph("It reads quickly."), paragraph("We start from Heron 13B.")
    assert check("基座是 Heron 13B。", [cited], document(cited, elsewhere)).supported
    assert not check("基座是 Heron 31B。", [cited], document(cited, elsewhere)).supported


def test_an_endless_statement_is_refused_rather_than_checked():
    verdict = check("1.5 比 " * 500, [paragraph("It scores 1.5.")])
    assert not verdict.supported
    assert "too long" in verdict.reason
