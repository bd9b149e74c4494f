import os

# Before NumPy loads. Each core has a process of its own, and NumPy's threads would only spin beside them.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from hypothesis import settings

from tests.imaging.photo.model import model
from tests.playable.browser import browser, visit

__all__ = ["browser", "model", "visit"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
