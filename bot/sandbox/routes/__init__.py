"""The routes of the three origins. Importing a module adds its routes to `ROUTES`."""

from bot.sandbox.routes import apps, azure, ci, contents, downloads, issues, oauth, pages
from bot.sandbox.routes.call import ROUTES, Call, Route

__all__ = ["ROUTES", "Call", "Route", "apps", "azure", "ci", "contents", "downloads", "issues", "oauth", "pages"]
