"""The deployment files, as far as they can be tried without their hosts."""

import re
import socket
from pathlib import Path

import pytest
import yaml

from bot.service.preflight import throw_away_host
from bot.settings import Settings
from tests.support.service import CHECKOUT, Service

APP_YAML = yaml.safe_load((CHECKOUT / "app.yaml").read_text())
PROCFILE = dict(line.split(": ", 1) for line in (CHECKOUT / "Procfile").read_text().splitlines())


@pytest.mark.parametrize(
    ("host", "command", "variables"),
    [
        ("Heroku", PROCFILE["web"], {"DYNO": "web.1"}),
        ("App Engine", APP_YAML["entrypoint"], APP_YAML["env_variables"] | {"GAE_APPLICATION": "s~acme"}),
    ],
)
def test_the_hosts_command_line_serves_on_its_port_warns_of_sqlite_and_stops(box, tmp_path, host, command, variables):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    environment = box.environment() | variables | {"PORT": str(port)}
    with Service(environment, f"sqlite:///{tmp_path}/bot.sqlite", ["bash", "-c", command]) as service:
        assert f"http://0.0.0.0:{port}" in service.output
        assert service.get("/healthz")[0] == service.get("/_ah/start")[0] == 200
        assert re.search(f"THE DATABASE WILL BE LOST.*{host}", service.output)
        assert service.stop() == 0


def test_a_container_is_warned_unless_sqlite_lies_on_a_volume():
    pod = {"KUBERNETES_SERVICE_HOST": "cluster.example.org"}
    assert throw_away_host(Path("/no-volume/bot.sqlite"), pod) == "this container"
    assert throw_away_host(Path("/dev/mounted/bot.sqlite"), pod) is None


def test_the_files_agree_on_python_and_keep_to_their_hosts_rules():
    version = (CHECKOUT / ".python-version").read_text().strip()
    dockerfile = (CHECKOUT / "Dockerfile").read_text()
    assert APP_YAML["runtime"] == "python" + version.replace(".", "")
    assert f"FROM python:{version}-slim" in dockerfile
    assert APP_YAML["manual_scaling"] == {"instances": 1} and APP_YAML["instance_class"].startswith("B")
    locks = ("requirements.txt", "uv.lock", "poetry.lock", "Pipfile.lock")
    assert [name for name in locks if (CHECKOUT / name).exists()] == ["requirements.txt"]
    copied = [name for line in re.findall(r"(?m)^COPY (.*) \S+$", dockerfile) for name in line.split()]
    assert copied and all((CHECKOUT / name).exists() for name in copied)


def test_the_manual_has_every_setting():
    manual = (CHECKOUT / "docs/operating.md").read_text()
    assert [field.alias for field in Settings.model_fields.values() if f"`{field.alias}`" not in manual] == []
