import datetime as dt
import shutil
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from paperday.errors import DamagedRecord
from paperday.records import Paper
from paperday.store import Store

FORMAT_1 = Path(__file__).parent / "format1"
PAPER = Paper(id="2501.12340", date=dt.date(2026, 3, 2), title="A title")


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.text(st.characters(codec="utf-8")) | st.sampled_from(["null", "~", "no", "1e3", "- a", "a: b", " x "]))
def test_any_text_round_trips(tmp_path_factory, text):
    store, paper = Store(tmp_path_factory.getbasetemp()), PAPER.but(title=text, authors=(text, text))
    store.save(paper)
    assert store.paper(paper.id) == paper


def test_any_yaml_reader_sees_the_id_as_text(tmp_path):
    Store(tmp_path).save(PAPER)
    assert yaml.safe_load((tmp_path / "data/papers/2501/2501.12340.yaml").read_bytes())["id"] == "2501.12340"


def test_old_style_ids_are_stored_and_listed(tmp_path):
    store = Store(tmp_path)
    store.save(PAPER.but(id="hep-th/9901001"))
    assert store.paper_ids() == ["hep-th/9901001"]


def test_unchanged_record_is_not_rewritten(tmp_path):
    store = Store(tmp_path)
    store.save(PAPER)
    inode = store.paper_path(PAPER.id).stat().st_ino
    store.save(PAPER)
    assert store.paper_path(PAPER.id).stat().st_ino == inode


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("'", "").encode(),
        lambda text: text.replace("2026-03-02", "2026/3/2").encode(),
    ],
)
def test_record_saved_by_an_editor_reads_the_same(tmp_path, resave):
    store = Store(tmp_path)
    store.save(PAPER)
    path = store.paper_path(PAPER.id)
    path.write_bytes(resave(path.read_text("utf-8")))
    assert store.paper(PAPER.id) == PAPER


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format: 1", "format: 2", "line 1: format 2 needs a newer paperday"),
        ("format: 1\n", "", "is missing"),
        ("title:", "titel:", 'line 4: "titel" is not a known key here. Did you mean "title"'),
        ("12340'", "12341'", "the id should be"),
        ("2026-03-02", "2/3/2026", "line 3: .*year first"),
    ],
)
def test_damage_is_named_with_its_file_and_line(tmp_path, old, new, message):
    store = Store(tmp_path)
    store.save(PAPER)
    path = store.paper_path(PAPER.id)
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(DamagedRecord, match=message) as raised:
        store.paper(PAPER.id)
    assert str(raised.value).startswith("data/papers/2501/2501.12340.yaml, line")


def test_format_1_files_open_whole_and_build(paperday):
    """Every later release must pass this with the files in format1/ unchanged."""
    shutil.copytree(FORMAT_1, paperday.root, dirs_exist_ok=True)
    store, before = paperday.store, paperday.files()
    records = [store.status(), *map(store.paper, store.paper_ids())]
    records += [load(date) for date in store.dates() for load in (store.day, store.journal)]
    shutil.rmtree(paperday.root / "data")
    for record in records:
        store.save(record)
    assert paperday.files() == before
    assert paperday("export").out == (FORMAT_1 / "export.jsonl").read_text("utf-8")
    assert paperday("build").status == 0
