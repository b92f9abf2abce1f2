import pytest

from paperday.evidence import Finding, contradiction
from tests.evidence.paper import RESULTS, document, paragraph, table

SLIP = paragraph("The gains are clear. Lantern reaches 65.4% on RiddleQA.")


def test_prose_that_disagrees_with_a_table_points_to_the_row():
    found = contradiction("Lantern 在 RiddleQA 上达到 65.4%。", [SLIP], document(SLIP, RESULTS))
    assert found.block is RESULTS
    assert found.rows[1][:3] == ("Lantern (ours)", "7B", "64.5")


def test_a_cell_that_the_prose_disagrees_with_points_to_the_sentence():
    found = contradiction("Lantern 在 RiddleQA 上得 64.5。", [RESULTS], document(SLIP, RESULTS))
    assert found == Finding(SLIP, "Lantern reaches 65.4% on RiddleQA.")


def test_an_abstract_that_disagrees_with_the_body_points_to_the_body():
    abstract = paragraph("The benchmark contains 1,294 riddles about lamps.", "abstract")
    body = paragraph("Our benchmark contains 1,249 riddles about lamps.")
    assert contradiction("基准含 1,294 道谜题。", [abstract], document(abstract, body)).block is body


@pytest.mark.parametrize(
    "sentence",
    [
        "Lantern reaches 64.5% on RiddleQA.",
        "Lantern reaches about 65.4% on RiddleQA.",
        "With BeamSearch, Lantern reaches 65.4% on RiddleQA.",
        "With more steps, Lantern reaches 65.4% on RiddleQA.",
        "Lantern goes from 64.5% to 65.4% on RiddleQA.",
        "Lantern gains 12.1 points on RiddleQA.",
    ],
)
def test_another_setting_or_a_rounding_is_no_conflict(sentence):
    prose = paragraph(sentence)
    assert contradiction(sentence, [prose], document(prose, RESULTS)) is None


def test_a_value_from_a_second_table_is_no_conflict():
    second = table("Table 4: Longer training.", "Model | RiddleQA\nOsprey | 53.0\nLantern | 65.4")
    assert contradiction("Lantern 在 RiddleQA 上达到 65.4%。", [SLIP], document(SLIP, RESULTS, second)) is None
