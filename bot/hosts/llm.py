"""A server of the chat-completions protocol, at the address that the operator set."""

import asyncio
import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from bot.errors import NoAnswer
from bot.settings import Settings

RETRIES = 2  # of a 429, a 5xx or a lost connection, all within the time limit


class Completion(NamedTuple):
    text: str
    prompt_tokens: int
    completion_tokens: int

    @classmethod
    def of(cls, body: Any) -> "Completion":
        """From a response's JSON. The text is empty where the model refused, or its answer was filtered."""
        try:
            usage = body.get("usage") or {}
            tokens = (max(0, int(usage.get(f"{kind}_tokens") or 0)) for kind in ("prompt", "completion"))
            return cls(str(body["choices"][0]["message"].get("content") or ""), *tokens)
        except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError):
            raise NoAnswer("its response is no chat completion") from None


async def complete(settings: Settings, request: Mapping[str, Any]) -> Completion:
    import openai  # a second to import, which nobody without an LLM should pay

    client = openai.AsyncOpenAI(
        base_url=settings.llm_url,
        api_key=settings.llm_key or "none",  # or the library would send OPENAI_API_KEY there
        max_retries=RETRIES,
        http_client=openai.DefaultAsyncHttpxClient(follow_redirects=False),
    )
    try:
        async with client, asyncio.timeout(settings.llm_seconds):
            response = await client.chat.completions.with_raw_response.create(model=settings.llm_model, **request)
            return Completion.of(json.loads(response.text))
    except TimeoutError:
        raise NoAnswer("it was too slow") from None
    except openai.APIStatusError as error:
        raise NoAnswer(f"it answered {error.status_code}", error.message) from None
    except openai.APIError as error:
        raise NoAnswer("it cannot be reached", str(error.__cause__ or "")) from None
    except ValueError:
        raise NoAnswer("its response is no chat completion") from None
