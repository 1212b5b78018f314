"""Who looks at the dashboard, and what GitHub lets them see and do."""

from collections.abc import Mapping
from typing import NamedTuple

from bot.core.snapshot import Role


class Viewer(NamedTuple):
    login: str = ""  # empty for the operator, who sees everything and cannot post
    roles: Mapping[int, Role] = {}  # by repository id: triage or more
    retired: Mapping[int, str] = {}  # why the bot no longer works in a repository, by its id
    unanswered: int = 0  # repositories that GitHub did not tell about just now
    form_key: str = ""
    could_sign_in: bool = False  # with GitHub

    def sees(self, repo_id: int) -> bool:
        return not self.login or repo_id in self.roles

    def role(self, repo_id: int) -> Role:
        return self.roles.get(repo_id, Role.ANYONE)

    def may_change_jobs(self, repo_id: int) -> bool:
        return not self.login or self.role(repo_id) >= Role.WRITE
