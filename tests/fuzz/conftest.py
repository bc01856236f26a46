import pytest
from hypothesis import HealthCheck, configuration, settings
from hypothesis.internal.conjecture import providers

settings.register_profile(
    "akeras", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("akeras")


@pytest.fixture(autouse=True)
def same_examples_in_any_run(monkeypatch, tmp_path_factory):
    """Hypothesis would also draw from the literals of whichever modules the earlier tests have imported."""
    monkeypatch.setattr(providers, "_get_local_constants", providers.Constants)
    configuration.set_hypothesis_home_dir(tmp_path_factory.getbasetemp() / "hypothesis")
