pytest_plugins = ["tests.support.bot", "tests.support.databases", "tests.support.sandbox"]
