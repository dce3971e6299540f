"""The whole stress test, as a fresh clone with no build runs it."""
import os
import re

from harness.problems import BLOXORZ, PHILLIP_TRAINS
from suite.scripts.mutations import MUTATIONS, apply_edits, prepend_to_main
from suite.scripts.support import NO_BORDER, DirectoryTest


class FreshClone(DirectoryTest):
    def setUp(self):
        super().setUp()
        self.copy_project()

    def assert_stress(self, problem, solution_name, expected_status, pattern):
        arguments = ['tests/stress.py', problem.name, solution_name]
        return self.assert_script(arguments, expected_status, pattern)

    def test_a_correct_solution_passes_with_its_notes_despite_a_stale_build(self):
        self.write_file('build/bloxorz', '#!/bin/sh\necho 7\n').chmod(0o755)
        large_array = prepend_to_main('volatile char local[9 << 20];\nlocal[0] = 0;\nauto n = 1;')
        self.write_file('mine.cpp', apply_edits(BLOXORZ, [large_array]))
        self.assert_stress(
            BLOXORZ, 'mine.cpp', 0,
            r'Compiled mine.cpp with -std=gnu\+\+23.\nnamed cases: \d+ files passed\n.*'
            rf'Note: {NO_BORDER}.\n.*input:.*Replay.*'
            r"Note: POJ's G\+\+ \(GCC 4.4\) takes only C\+\+98, and refuses this:\n +mine.cpp:\d+.*"
            r'Peak usage on up to 23 boards and 1,000,000 cells: '
            r'\S+ s, \d+ MB \(limits: 2 s, 64 MB\).\n'
            rf"No failure found on POJ's input, but {NO_BORDER}; "
            r"and POJ's G\+\+ will not compile it.[^\n]*")

    def test_a_broken_oracle_is_not_trusted(self):
        edits = MUTATIONS['lower half unchecked'].edits
        self.write_file('bloxorz.cpp', apply_edits(BLOXORZ, edits))
        self.assert_stress(BLOXORZ, 'bloxorz.cpp', 1,
                           '.*bloxorz.cpp provides the expected answers, but fails.*Restore.*')

    def test_the_users_standard_wins_in_the_replay_too_but_not_for_the_oracle(self):
        os.environ['CXX'] = 'g++ -std=c++11'
        self.write_file('mine.cpp', '#include <cstdio>\nint main() { printf("%ld", __cplusplus); }')
        output = self.assert_stress(PHILLIP_TRAINS, 'mine.cpp', 1,
                                    r"Compiled mine.cpp with -std=c\+\+11.*got '201103'.*")
        if os.name != 'nt':  # There the variable stays set for the next command.
            del os.environ['CXX']
        _, replay_output = self.run_command(re.search('Replay: (.*)', output)[1], shell=True)
        self.assertIn("got '201103'", replay_output)
