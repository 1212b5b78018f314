"""Clients for GitHub, Azure DevOps and downloads."""
