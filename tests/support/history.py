"""A made-up project's issues, whose labels follow from their words."""

import random

KINDS = {
    "bug": ("crashes when saving", "gives a wrong result", "fails after the update", "throws an exception"),
    "feature": ("should offer a dark theme", "could use an export option", "would be nicer with presets"),
    "question": ("how do I configure it?", "where is it explained?", "is this the intended way?"),
}
PARTS = ("parser", "renderer", "scheduler", "installer")
CHATTER = ("Thanks for the project.", "I use it every day.", "This is on Linux.", "A colleague agrees.", "See title.")


def labelled_issues(count=150):
    choose = random.Random(0)
    issues = []
    for number in range(1, count + 1):
        kind, part = choose.choice(list(KINDS)), choose.choice(PARTS)
        labels = [kind, *(["area: parser"] if part == "parser" else [])]
        labels += [name for name in ("needs-info", "problem:gpu-hang", "lucky") if choose.random() < 0.25]
        title, body = f"The {part} {choose.choice(KINDS[kind])}", " ".join(choose.sample(CHATTER, 2))
        issues.append({"number": number, "title": title, "body": body, "labels": labels, "user": f"user{number % 40}"})
    return issues
