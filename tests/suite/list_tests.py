"""Prints the name of each test class for CTest. A module that fails to import fails the listing."""
import importlib
import unittest
from pathlib import Path

SUITE_DIRECTORY = Path(__file__).parent

for path in sorted(SUITE_DIRECTORY.rglob('test_*.py')):
    parts = path.relative_to(SUITE_DIRECTORY.parent).with_suffix('').parts
    module = importlib.import_module('.'.join(parts))
    class_names = {test.id().rpartition('.')[0]
                   for tests in unittest.defaultTestLoader.loadTestsFromModule(module)
                   for test in tests}
    for name in sorted(class_names):
        print(name)
