"""Each terminal example in the README is what its command really prints."""
import os
import re
import shutil
import unittest

from harness.paths import BUILD_DIRECTORY, PROJECT_DIRECTORY
from harness.problems import BLOXORZ, PROBLEMS
from suite.scripts.mutations import MUTATIONS, apply_edits
from suite.scripts.support import DirectoryTest

EXAMPLE = r'(?ms)^\$ ([^\n]*)\n(.*?)(?=^\$ |^```)'  # A command, and what it prints.


@unittest.skipIf(os.name == 'nt', 'the examples need a Unix shell')
class Readme(DirectoryTest):
    def setUp(self):
        super().setUp()
        self.copy_project()
        for name in 'CC', 'CXX':  # The replay command would show them.
            os.environ.pop(name, None)

    def check_examples(self, marker, count):
        readme = (PROJECT_DIRECTORY / 'README.md').read_text(encoding='utf-8')
        examples = re.findall(EXAMPLE, readme)
        self.assertEqual(len(examples), 4)
        chosen = [(command, expected) for command, expected in examples if marker in command]
        self.assertEqual(len(chosen), count)
        for command, expected in chosen:
            _, actual = self.run_command(command, shell=True)
            self.assertEqual(actual, expected, command)

    def test_the_programs(self):
        (self.directory / 'build').mkdir()
        for name in PROBLEMS:
            shutil.copy(BUILD_DIRECTORY / name, self.directory / 'build')
        self.check_examples('build/', 3)

    def test_the_stress_test_with_no_build(self):
        self.write_file('mine.cpp', apply_edits(BLOXORZ, MUTATIONS['lower half unchecked'].edits))
        self.check_examples('stress.py', 1)
