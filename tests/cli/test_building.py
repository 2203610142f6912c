"""What `suspects --build` does before it runs anything."""

from tests.go_provider.history import report


def test_a_provider_that_is_too_large_is_refused_before_any_release_is_asked_for(commands, toy_history, monkeypatch):
    monkeypatch.setenv("TFREPRO_BUILD_GB", "1")
    monkeypatch.setattr("tfrepro.runner.TerraformRunner", None)
    status, printed, error = commands.run(
        "suspects", str(report("error")), "--source", str(toy_history.folder), "--build"
    )
    assert (status, printed) == (1, "")
    assert "too large to build here" in error
    assert "the limit on memory is 1 GB (TFREPRO_BUILD_GB)" in error
