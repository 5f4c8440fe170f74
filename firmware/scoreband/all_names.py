"""Once compiled, this holds every name in the package, and loading it interns them side by side.

MicroPython never frees a name. Left to arrive with their modules, names would pin small blocks all
over the heap, and in time no large piece would be free.
"""
