"""A local stand-in for GitHub and Azure DevOps, for the demo and the tests."""
