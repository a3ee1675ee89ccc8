"""A short run of bench/scan_repeats.py."""

import pytest
import scan_repeats


@pytest.mark.parametrize("kind", scan_repeats.FORMATS)
def test_scans_on_threads_change_neither_an_answer_nor_the_warning_filters(tmp_path, kind):
    assert scan_repeats.faults_of(tmp_path, kind, repeats=8) == {}
