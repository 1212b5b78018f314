"""One stand-in and one real service for all tests of a module. Each test has a repository of its own."""

import pytest

from tests.support.dashboard import TOKEN
from tests.support.sandbox import checked_sandbox
from tests.support.service import LIVE, Service


@pytest.fixture(scope="module")
def box():
    with checked_sandbox() as sandbox:
        yield sandbox


@pytest.fixture(scope="module")
def service(box, tmp_path_factory):
    settings = box.environment() | LIVE | {"TRIAGEBOT_ADMIN_TOKEN": TOKEN, "TRIAGEBOT_LEASE_SECONDS": "4"}
    with Service(settings, f"sqlite:///{tmp_path_factory.mktemp('dashboard')}/bot.sqlite") as service:
        service.connect(box)
        yield service


@pytest.fixture
def repo(box, service):
    return box.repository(f"acme/widgets-{box.next_id()}", roles={"helper": "triage", "reader": "read"})
