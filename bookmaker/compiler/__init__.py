"""numba's compiler, cut down to what kernels need. It gives the same results, in under half the time.

It builds on numba's private classes, so `jit` uses it only with the releases that it has been tried on.
"""
