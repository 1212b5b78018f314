"""The LLM in a replay: the configured server, or OpenAI's batch files."""

import asyncio
import json
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from bot.core.drafts import Ending, LlmRequest, Question
from bot.errors import InputError, NoAnswer
from bot.files import read_text, writing_to
from bot.history.dumps import json_text
from bot.hosts.llm import Completion, complete
from bot.issues.llm import answer, question
from bot.settings import from_environment

_REQUEST_URL = "/v1/chat/completions"
UNNAMED_MODEL = "MODEL"
MOST_FAILURES = 5  # in a row; then the server is taken to be down


def _read_answers(path: Path, warn: Callable[[str], None]) -> dict[str, Any]:
    """Each result's response, by `custom_id`."""
    responses = {}
    for number, result in json_text.records(read_text(path), 1):
        try:
            response = result["response"] or {}
            responses[str(result["custom_id"])] = response.get("body", response)  # vLLM leaves the wrapping out
        except (AttributeError, LookupError, TypeError, ValueError):
            warn(f"{path}, line {number}: not a batch result, which has `custom_id` and `response`")
    if not responses:
        raise InputError(f"{path}: holds no results of a batch")
    return responses


def _start_afresh(path: Path) -> None:
    with writing_to(path), path.open("a+b") as file:
        file.seek(0)
        if (start := file.read(200)) and _REQUEST_URL.encode() not in start:
            raise InputError(f"{path}: holds something other than requests, which would be lost")
        file.truncate(0)


class ReplayedLlm:
    """An answer comes from the file, or else from the server. A request that neither answers is written out."""

    def __init__(self, calls_out: bool, answers: Path | None, requests: Path | None, warn: Callable[[str], None]):
        self._settings, self._calls_out, self._requests = from_environment(), calls_out, requests
        if calls_out and not self._settings.llm_url:
            raise InputError("--llm: set TRIAGEBOT_LLM_URL and TRIAGEBOT_LLM_MODEL")
        self._answers = _read_answers(answers, warn) if answers else {}
        if requests:
            _start_afresh(requests)
        self._counts, self._faults, self._failures_in_a_row = Counter[str](), Counter[str](), 0

    def _completion(self, id_: str, request: dict[str, Any]) -> Completion:
        if self._answers.get(id_):
            return Completion.of(self._answers[id_])
        if not self._calls_out:
            raise NoAnswer("the batch has no answer to it")
        if self._failures_in_a_row >= MOST_FAILURES:
            raise NoAnswer(f"it had failed {MOST_FAILURES} times in a row")
        self._failures_in_a_row += 1
        completion = asyncio.run(complete(self._settings, request))
        self._failures_in_a_row = 0
        return completion

    def ask(self, number: int, asked: Question, endings: Sequence[Ending]) -> LlmRequest:
        id_, request = f"{number}-{asked.digest}", question.request(asked, endings)
        self._counts.update(asked=1)
        try:
            completion = self._completion(id_, request)
            self._counts.update(prompt=completion.prompt_tokens, completion=completion.completion_tokens)
            return LlmRequest(0, answer.checked(completion.text, request, bool(asked.rules_reply)))
        except NoAnswer as failure:
            self._faults[failure.cause] += 1
            if self._requests:
                body = {"model": self._settings.llm_model or UNNAMED_MODEL, **request}
                line = {"custom_id": id_, "method": "POST", "url": _REQUEST_URL, "body": body}
                with self._requests.open("a") as file:
                    print(json.dumps(line), file=file)
            return LlmRequest(0, fault=failure.cause)

    @property
    def tokens(self) -> int:
        return self._counts["prompt"] + self._counts["completion"]

    def __str__(self) -> str:
        counts, unanswered = self._counts, self._faults.total()
        lines = [
            f"LLM requests: {counts['asked']:,}. Answered: {counts['asked'] - unanswered:,}. "
            f"Tokens: {counts['prompt']:,} in, {counts['completion']:,} out."
        ]
        if self._calls_out or self._answers:
            lines += [f"No answer to {count:,}, since {cause}." for cause, count in self._faults.most_common()]
        return "\n".join([*lines, *([f"Wrote {unanswered:,} to {self._requests}."] if self._requests else [])])
