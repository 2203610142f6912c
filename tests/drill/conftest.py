import pytest

from tests.drill import mirror as mirrors

pytest.register_assert_rewrite("tests.drill.drill")


@pytest.fixture(scope="package")
def mirror(local_binary, terraform_binary):
    with mirrors.running(local_binary, terraform_binary) as running:
        yield running
