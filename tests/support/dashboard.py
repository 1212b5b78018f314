"""A person at the dashboard of a running service, over plain HTTP."""

import html
import re

import requests

TOKEN = "open-sesame"


def words(page, section=""):
    """Of the page's main part, or of one of its sections."""
    part = page.partition("<main")[2].partition("</main>")[0]
    part = part.partition(f'<section id="{section}"')[2].partition("</section>")[0] if section else part
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", part.partition(">")[2])).split())


def hidden_fields(page):
    return {name: html.unescape(value) for name, value in re.findall(r'"hidden" name="(\w+)" value="([^"]*)"', page)}


def form_for(page, kind):
    """The fields of the page's first form for that act, as a browser would send them."""
    form = next(one for one in page.split("<form") if f'name="kind" value="{kind}"' in one).partition("</form>")[0]
    fields = re.findall(r'name="(\w+)"[^>]*? value="([^"]*)"', form)
    fields += re.findall(r'(?s)<textarea name="(\w+)"[^>]*>\n(.*?)</textarea>', form)
    return {name: html.unescape(value) for name, value in fields}


def listed(page):
    """The numbers of the issues in the queue."""
    return [int(number) for number in re.findall(r"#(\d+) ", words(page, "queue"))]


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

    def open(self, issue, **query):
        """The queue, with that issue's row open, once the service has dealt with all that has happened."""
        self.service.settle(issue.world)
        name = issue.repo.full_name
        return self.get(repo=name, issue=f"{name}/{issue.number}", **query).text

    def press(self, page, kind, **typed):
        """Sends that page's form for an act."""
        return self.post("/act", form_for(page, kind) | typed)

    def act(self, issue, kind, **typed):
        """Returns the page as it is afterwards."""
        assert self.press(self.open(issue), kind, **typed).status_code == 200
        return self.open(issue)
