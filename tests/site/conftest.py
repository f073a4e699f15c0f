import pytest

from tests.harness.servers import Postgres, scratch_folder


@pytest.fixture
def folder():
    with scratch_folder() as made:
        yield made


@pytest.fixture(scope="session")
def postgres():
    with scratch_folder() as made, Postgres(made) as server:
        yield server
