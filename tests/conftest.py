import gc
import signal

pytest_plugins = ["tests.support.databases", "tests.support.bot", "tests.support.llm", "tests.support.sandbox"]

gc.set_threshold(50_000)  # each full collection walks the whole of GitHub's API description
# A background job starts with Ctrl-C ignored, and `nohup` with the hang-up. The processes that tests send these to
# would inherit that, whereas a handler ends with `exec`.
signal.signal(signal.SIGINT, signal.default_int_handler)
if signal.getsignal(signal.SIGHUP) == signal.SIG_IGN:
    signal.signal(signal.SIGHUP, lambda *_: None)
