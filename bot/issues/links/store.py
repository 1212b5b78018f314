"""The excerpts of the logs that each issue links."""

from collections.abc import Collection

import sqlalchemy as sa

from bot.store.database import upsert
from bot.store.tables import linked_logs

_THREAD = {name: sa.bindparam(name, type_=sa.BigInteger) for name in ("repo_id", "number")}
_DIGESTS = sa.select(*linked_logs.c["link", "digest"]).filter_by(**_THREAD)


def still_linked(engine: sa.Engine, repo_id: int, number: int, links: Collection[str]) -> dict[str, str]:
    """The digest of what is kept for each of these links. That of a link which the reporter took out is erased."""
    thread = {"repo_id": repo_id, "number": number}
    with engine.begin() as connection:
        kept: dict[str, str] = dict(connection.execute(_DIGESTS, thread).all())
        if unlinked := kept.keys() - links:
            connection.execute(linked_logs.delete().filter_by(**thread).where(linked_logs.c.link.in_(unlinked)))
    return {link: digest for link, digest in kept.items() if link in links}


def load(engine: sa.Engine, repo_id: int, number: int, link: str) -> str:
    query = sa.select(linked_logs.c.excerpts).filter_by(repo_id=repo_id, number=number, link=link)
    with engine.connect() as connection:
        return str(connection.execute(query).scalar_one())


def save(engine: sa.Engine, repo_id: int, number: int, link: str, digest: str, excerpts: str) -> None:
    row = {"repo_id": repo_id, "number": number, "link": link, "digest": digest, "excerpts": excerpts}
    with engine.begin() as connection:
        upsert(connection, linked_logs, row)
