"""Turn a spec, or pictures and folders alone, into a checked description of one book."""
