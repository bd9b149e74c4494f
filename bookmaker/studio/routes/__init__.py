"""Turn a request from the studio's page into a reply: one module for each view."""
