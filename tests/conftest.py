import os
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=40)
settings.load_profile("seeded")


@pytest.fixture
def public_data():
    if "LAGFIT_DATA" not in os.environ:
        pytest.skip("LAGFIT_DATA does not name the folder of public data")
    return Path(os.environ["LAGFIT_DATA"])


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and "LAGFIT_DATA" in os.environ:
        report.outcome = "failed"
        report.longrepr = f"No test may skip when LAGFIT_DATA is set: {report.longrepr}"
    return report
