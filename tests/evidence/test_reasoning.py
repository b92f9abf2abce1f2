import pytest

from tests.evidence.paper import ABLATION, RESULTS, STACKED, holds


@pytest.mark.parametrize(
    ("statement", "cited"),
    [
        ("在 RiddleQA 上，Lantern 比 Osprey 高 12.1 分。", RESULTS),
        ("On Math, Lantern scores twice as much as Heron 2 7B.", RESULTS),
        ("Lantern 的 RiddleQA 得分比 Osprey 相对提升 23.1%。", RESULTS),
        ("Adding RAG lowers Osprey's MazeBench score by 2.4 points.", RESULTS),
        ("DPO 使 Wren 在 RiddleQA 上的 F1 提高 4.7 个百分点。", STACKED),
        ("去掉 Memory 后准确率下降 3.7。", ABLATION),
        ("准确率提高了 25 个百分点。", "Accuracy rises from 50% to 75%."),
        ("准确率相对提升 50%。", "Accuracy rises from 50% to 75%."),
        ("共使用 256 块 GPU。", "We use 32 nodes with 8 GPUs each."),
        ("过滤后保留了约 30% 的数据。", "Filtering leaves 27K of the 90K samples."),
    ],
)
def test_arithmetic_on_the_cited_values_is_supported(statement, cited):
    assert holds(statement, cited)


@pytest.mark.parametrize(
    ("statement", "cited"),
    [
        ("在 RiddleQA 上，Lantern 比 Osprey 高 14.1 分。", RESULTS),
        ("在 RiddleQA 上，Lantern 比 Osprey 高 23.2 分。", RESULTS),  # the gap to Heron
        ("在 RiddleQA 上，Lantern 比 Osprey 高 5.8 分。", RESULTS),  # the gap on Math
        ("Lantern 在 RiddleQA 上得 12.1 分。", RESULTS),
        ("准确率提高了 50 个百分点。", "Accuracy rises from 40% to 60%."),
        ("准确率相对提升 20%。", "Accuracy rises from 40% to 60%."),
        ("准确率提高了 12 个百分点。", "Accuracy has a relative improvement of 12%."),
        ("准确率相对提升 12%。", "Accuracy improves by 12 percentage points."),
    ],
)
def test_arithmetic_that_does_not_follow_is_unsupported(statement, cited):
    assert not holds(statement, cited)


@pytest.mark.parametrize(
    ("true", "false", "cited"),
    [
        ("Lantern beats Osprey on Math, 37.0 to 31.2.", "Osprey beats Lantern on Math, 37.0 to 31.2.", RESULTS),
        ("Lantern 在 Math 上优于 Osprey。", "Lantern 在 Math 上不如 Osprey。", RESULTS),
        ("Lantern 的 Math 比 Osprey 高 5.8。", "Lantern 的 Math 比 Osprey 低 5.8。", RESULTS),
        ("Math 上 Osprey 为 31.2，Lantern 为 37.0。", "Math 上 Lantern 为 31.2，Osprey 为 37.0。", RESULTS),
        ("RAG 使 Osprey 的 MazeBench 从 59.7 降到 57.3。", "RAG 使 Osprey 的 MazeBench 从 57.3 升到 59.7。", RESULTS),
        ("RAG 使 Osprey 的 MazeBench 下降 2.4 分。", "RAG 使 Osprey 的 MazeBench 提升 2.4 分。", RESULTS),
        ("损失从 2.8 降到 2.1。", "损失从 2.1 降到 2.8。", "The loss is 2.8 at first and 2.1 at the end."),
        ("得分从 48 变为 41。", "得分从 41 变为 48。", "The score goes from 48 to 41."),
        ("采纳率下降 4.5%。", "采纳率上升 4.5%。", "We see a 4.5% decrease in uptake."),
        ("Osprey 不如 Lantern。", "Osprey 优于 Lantern。", "Lantern outperforms Osprey."),
        ("RiddleQA 上提升 3%。", "MazeBench 上提升 3%。", "It gains 3% on RiddleQA and 1% on MazeBench."),
        ("Gazette has 15 texts.", "Gazette has 12 texts.", "Almanac and Gazette have 12 and 15 texts, respectively."),
    ],
)
def test_a_comparison_must_run_the_right_way(true, false, cited):
    assert holds(true, cited)
    assert not holds(false, cited)


def test_lower_is_better_for_perplexity():
    assert holds("Lantern 的困惑度优于去掉 CoT 的版本（7.21 对 7.94）。", ABLATION)


@pytest.mark.parametrize(
    "statement",
    ["Osprey 在 Math 上未能超过 Lantern。", "Heron 2 beats Lantern.", "Osprey is smaller than Heron 2 13B."],
)
def test_a_comparison_that_the_table_does_not_refute_stands(statement):
    assert holds(statement, RESULTS)
