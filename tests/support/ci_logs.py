"""Failed jobs, as the stand-in takes them."""

from bot.library import shipped_library
from bot.sandbox import Job

AGENT_LOST = "The self-hosted runner lost communication with the server. Verify the machine is running."


def example_of(problem):
    return shipped_library().problems[problem].examples.match[0]


def failed(name, *lines, **options):
    log = "\n".join(("Starting the build", *lines, "##[error]Process completed with exit code 1."))
    return Job(name, "failure", log=log + "\n", **options)


def compile_error(name="build", symbol="frobnicate_all"):
    return failed(name, f"src/knob.cpp:12:3: error: no member named '{symbol}' in 'Knob'", "ninja: build stopped.")


def network_error(name="fetch"):
    return failed(name, "fatal: unable to access 'https://example.org/a.git/': Could not resolve host: example.org")


def lost_agent(name="test"):
    return Job(name, "failure", annotations=(AGENT_LOST,))
