"""A person at the dashboard of a running service, over plain HTTP."""

import html
import re

import requests


def words(page, section=""):
    """Of the page's main part, or of one of its sections."""
    part = page.partition("<main")[2].partition("</main>")[0]
    part = part.partition(f'<section id="{section}"')[2].partition("</section>")[0] if section else part
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", part.partition(">")[2])).split())


def hidden_fields(page):
    return {name: html.unescape(value) for name, value in re.findall(r'"hidden" name="(\w+)" value="([^"]*)"', page)}


class Person:
    def __init__(self, box, service, login, **view):
        """Signs in with GitHub; `arrival` is the page that this led to."""
        self.service, self.http = service, requests.Session()
        box.app.callbacks.append(f"{service.url}/dashboard/callback")
        at_github = self.http.get(f"{service.url}/dashboard/sign-in", params=view, timeout=30)
        self.arrival = self.http.get(at_github.url, params={"as": login}, timeout=30)

    def get(self, path="", **query):
        return self.http.get(f"{self.service.url}/dashboard{path}", params=query, timeout=30)

    def post(self, path, form, **query):
        return self.http.post(f"{self.service.url}/dashboard{path}", form, params=query, timeout=30)
