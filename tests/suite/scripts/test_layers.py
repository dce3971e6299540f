"""Imports point only downwards, only reporting prints, and only the commands exit."""
import re
import unittest

from harness.paths import TESTS_DIRECTORY

HARNESS_DIRECTORY = TESTS_DIRECTORY / 'harness'
LAYERS = [
    ['errors', 'paths', 'workers', 'operating_system', 'process', 'problems'],
    ['case_files', 'checker', 'compiler', 'build_cache', 'loader', 'diagnostics', 'oracle'],
    ['shrinker', 'stress_runner'],
    ['reporting'],
    ['command', '__init__'],
]
IMPORT = r'(?m)^ *(?:from|import) harness(?:\.| import )(\w+)'
LAYER_INDEXES = {module: index for index, layer in enumerate(LAYERS) for module in layer}


class Layers(unittest.TestCase):
    def test_each_module_keeps_to_its_layer(self):
        paths = list(HARNESS_DIRECTORY.rglob('*.py'))
        self.assertGreater(len(paths), len(LAYERS))
        for path in paths:
            module = path.relative_to(HARNESS_DIRECTORY).with_suffix('').parts[0]
            source = path.read_text(encoding='utf-8')
            for imported in re.findall(IMPORT, source):
                self.assertLessEqual(LAYER_INDEXES[imported], LAYER_INDEXES[module], path)
            self.assertNotRegex(source, r'sys\.exit|SystemExit', path)
            if module != 'reporting':
                self.assertNotRegex(source, r'\bprint\(', path)
