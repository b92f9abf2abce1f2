from tests.soak import soak


def test_rough_days_end_like_clean_ones(standin, tmp_path):
    tally = soak(standin, tmp_path, "2025-07-21", days=3, seed=5)
    assert tally["arXiv faults"]
    assert tally["papers"] > 500
