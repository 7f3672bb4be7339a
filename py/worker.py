"""The worker's entry point."""

from everyway.web.worker_side import begin, cancel

__export__ = [begin.__name__, cancel.__name__]
