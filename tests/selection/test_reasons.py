import re
from pathlib import Path

import pytest

from paperday import selection
from paperday.yamltext import parse
from tests.selection.papers import PAPERS, triaged


def test_a_reason_names_the_work_its_domain_and_its_code():
    assert re.fullmatch(
        r"提出 Kettle，涉及 RLVR；因谈及“.+”归入 LLM；附代码链接.*。", triaged(language="zh")["rlvr"].reason
    )


def test_the_words_that_a_reason_quotes_are_the_papers_own():
    quoted = [(name, cue) for name, found in triaged().items() for cue in re.findall("“(.+?)”", found.reason)]
    assert len(quoted) >= 6
    assert all(cue in f"{PAPERS[name].title} {PAPERS[name].abstract}" for name, cue in quoted)


@pytest.mark.parametrize(
    ("sentence", "opening"),
    [
        ("We introduce Abacus, a new benchmark for sums.", "Introduces the benchmark Abacus"),
        (r"We release \textbf{Abacus-2}, a dataset of sums.", "Releases the data set Abacus-2"),
        ("We propose Abacus, a method that tops every benchmark.", "Introduces Abacus"),
        ("We propose Abacus, a benchmark generation framework.", "Introduces Abacus"),
        ("We prove that it converges.", "Proves a result"),
    ],
)
def test_a_reason_says_what_the_paper_presents(sentence, opening):
    paper = PAPERS["cache"].but(abstract=f"{PAPERS['cache'].abstract} {sentence}")
    assert triaged({"paper": paper})["paper"].reason.startswith(opening)


def test_a_domain_is_called_by_the_owners_name_for_it():
    found = triaged(language="zh", domains={"own": {"name": "机器人", "description": "Robot manipulation"}})
    assert "归入机器人" in found["grasp"].reason


def test_both_languages_have_the_same_wording_keys():
    wording = Path(selection.__file__).with_name("wording")
    chinese, english = (parse((wording / name).read_bytes()).fields for name in ("zh.yml", "en.yml"))
    assert chinese.keys() == english.keys()


def test_tags_come_from_the_vocabulary():
    found = triaged()
    assert found["rlvr"].tags == ("RLVR",)
    assert "Efficient LLM" in found["cache"].tags
    assert "Benchmark" in found["bench"].tags


def test_the_owner_can_add_replace_and_remove_tags():
    found = triaged(tags={"Entropy": ["entropy + GRPO"], "rlvr": None, "Benchmark": ["perplexity"]})
    assert found["rlvr"].tags == ("Entropy",)
    assert {name for name in found if "Benchmark" in found[name].tags} == {"cache"}


def test_ai_tags_are_not_given_in_other_fields():
    paper = PAPERS["code"].but(title="Magic State Distillation for Quantum Error Correction")
    found = triaged({"paper": paper}, domains={"own": "Quantum error correction"})["paper"]
    assert (found.domains, found.tags) == (("own",), ())
