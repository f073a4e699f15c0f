import pytest

from tests.api.clients import Program, program_of


@pytest.fixture
def anyone(db):
    return Program()


@pytest.fixture
def program(db):
    return program_of("Nora")


@pytest.fixture
def bot(db):
    return program_of("Robby", bot=True)
