from tests.playable.browser import browser, visit

__all__ = ["browser", "visit"]
