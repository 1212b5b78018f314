"""Plain HTTP calls to the stand-in, for its own tests."""

import time
from functools import cache

import jwt
import requests
from cryptography.hazmat.primitives.serialization import load_pem_private_key


class Rest:
    def __init__(self, box, token=None):
        self.box, self.token = box, token

    def __call__(self, method, path, data=None, **headers):
        url = path if path.startswith("http") else self.box.api_url + path
        if self.token:
            headers["Authorization"] = f"Bearer {self.token}"
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        return requests.request(method, url, json=data, headers=headers, allow_redirects=False, timeout=30)

    def get(self, path):
        response = self("GET", path)
        assert response.status_code == 200, response.text
        return response.json()


@cache
def _loaded(pem):
    return load_pem_private_key(pem.encode(), None)


def as_app(box, lifetime=540, issuer=None):
    claims = {"iss": str(issuer or box.app.id), "iat": int(time.time()) - 60, "exp": int(time.time()) + lifetime}
    return Rest(box, jwt.encode(claims, _loaded(box.app.private_key), "RS256"))


def as_installation(repo):
    reply = as_app(repo.world)("POST", f"/app/installations/{repo.installation.id}/access_tokens")
    return Rest(repo.world, reply.json()["token"])
