"""Whether the LLM answers a request of full size."""

import asyncio
from collections.abc import Iterator

from bot.analysis import secrets
from bot.core.drafts import Question
from bot.errors import NoAnswer
from bot.hosts.llm import complete
from bot.issues.llm import answer, question
from bot.settings import Settings
from bot.setup.doctor.observation import Observation, fail, ok

_LINE = "[{:4}/9000] Building CXX object src/kernels/CMakeFiles/kernels.dir/gemm/tile_{}.cpp.o"
MOST_BYTES_PER_TOKEN = 4.4  # a server that counts fewer tokens in such a log has dropped part of it
_CONTEXT = "Give the model a context of 8,192 tokens or more; for Ollama, set OLLAMA_CONTEXT_LENGTH."


def examine(settings: Settings) -> Iterator[Observation]:
    room = question.LONGEST_REQUEST - 3_000  # the instructions take the rest
    log = question.cut("\n".join(_LINE.format(step, step * 7) for step in range(1, 400)), room)
    request = question.request(Question("doctor", "a test", "", f"The build stops\n{log}", (), (), "", "", ()), ())
    size = sum(len(message["content"]) for message in request["messages"])
    try:
        completion = asyncio.run(complete(settings, request))
        if 0 < completion.prompt_tokens < size / MOST_BYTES_PER_TOKEN:
            counted = f"it counted {completion.prompt_tokens:,} tokens in a request of about {size // 3:,}"
            yield fail(f"The context of {settings.llm_model} is too small: {counted}.", _CONTEXT)
            return
        answer.checked(completion.text, request, saw_reply=False)
    except NoAnswer as failure:
        detail = secrets.mask(failure.detail.replace(settings.llm_key or "\0", "***"))[:300]
        if "context" in detail.lower():
            yield fail(f"The context of {settings.llm_model} is too small: {detail}", _CONTEXT)
        else:
            remedy = "Check TRIAGEBOT_LLM_URL (it ends in /v1), TRIAGEBOT_LLM_MODEL, _KEY and _SECONDS."
            yield fail(f"The LLM is of no use, since {failure.cause}.{f' {detail}' * bool(detail)}", remedy)
    else:
        yield ok(f"{settings.llm_model} answers a request of full size ({completion.prompt_tokens:,} tokens).")
