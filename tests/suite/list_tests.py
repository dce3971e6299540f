"""Prints the name of each unit test for CTest. A module that fails to import fails the listing."""
import importlib
import unittest
from pathlib import Path

SUITE_DIRECTORY = Path(__file__).parent

for path in sorted(SUITE_DIRECTORY.rglob('test_*.py')):
    parts = path.relative_to(SUITE_DIRECTORY.parent).with_suffix('').parts
    module = importlib.import_module('.'.join(parts))
    for test_class in unittest.defaultTestLoader.loadTestsFromModule(module):
        for test in test_class:
            print(test.id())
