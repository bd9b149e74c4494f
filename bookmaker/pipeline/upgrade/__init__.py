"""Bring the lock of an earlier release up to date. The build never sees an old one.

Versions 1 and 2 held no levels, no cover pictures and no encoding. So these are worked out once, as that release did.
Version 1 also named no page and no order, and kept warnings as words. What they passed over is kept out.
"""
