"""An issue's memory after its transfer, in which its comments got new ids and it lost some labels."""

from collections.abc import Collection

from bot.core.snapshot import Memory, Snapshot, own_comments


def carried_over(old: Memory, old_labels: Collection[str], snapshot: Snapshot) -> Memory:
    """`old` is from the former repository. What has been decided in the new one stands."""
    new, thread = snapshot.memory, snapshot.thread
    found = {slot: own.post.id for slot, own in own_comments(thread, snapshot.login, Memory()).items()}
    ids = {str(id_): found[slot] for slot, id_ in old.comments.items() if slot in found}

    def renumbered(slot: str) -> str:
        """A reminder's slot names the request that it is about."""
        kind, _, request = slot.partition(":")
        return f"{kind}:{ids[request]}" if kind == "reminder" and request in ids else slot

    # A slot whose comment is not found keeps its id, and so still counts as deleted.
    comments = {renumbered(slot): found.get(slot, id_) for slot, id_ in old.comments.items()}
    comments |= {slot: id_ for slot, id_ in new.comments.items() if id_ not in comments.values()}
    requested = {topic: found.get(f"answer:{command}", command) for topic, command in old.requested}
    # GitHub drops a label that the new repository lacks, which is no person's refusal.
    dropped = set(old_labels) - {name.lower() for name in thread.labels}
    decided_here = {name: value for name, value in new if value != getattr(Memory(), name)}
    return old.but(
        **decided_here
        | {
            "comments": comments,
            "requested": tuple((requested | dict(new.requested)).items()),
            "labels_added": old.labels_added | new.labels_added,
            "labels_placed": (old.labels_placed - dropped) | new.labels_placed,
            "confirmed": new.confirmed,  # the old ones name the former repository's issues
        }
    )
