"""The page's entry point."""

from everyway.web.app import App

App().start()
