"""What the stress test tells its user."""
import os
import re
import sys
from unittest import mock

from harness import oracle, stress_runner
from harness.errors import HarnessError
from harness.operating_system import join_command
from harness.paths import BUILD_DIRECTORY
from harness.problems import BLOXORZ, PHILLIP_TRAINS
from harness.process import Program
from suite.scripts.mutations import MUTATIONS, OVERRUNS, Edit, apply_edits, prepend_to_main
from suite.scripts.support import DirectoryTest, StressTest

NO_BORDER = 'it fails when a board has no border, which POJ promises and AcWing does not'


class FreshClone(DirectoryTest):
    def setUp(self):
        super().setUp()
        self.copy_project()

    def assert_stress(self, problem, solution_name, expected_status, pattern):
        arguments = ['tests/stress.py', problem.name, solution_name]
        return self.assert_script(arguments, expected_status, pattern)

    def test_a_correct_solution_passes_with_its_notes(self):
        large_array = prepend_to_main('volatile char local[9 << 20];\nlocal[0] = 0;\nauto n = 1;')
        self.write_file('mine.cpp', apply_edits(BLOXORZ, [large_array]))
        self.assert_stress(
            BLOXORZ, 'mine.cpp', 0,
            r'Compiled mine.cpp with -std=gnu\+\+23.\nnamed cases: \d+ files passed\n.*'
            rf'Note: {NO_BORDER}.\n.*input:.*Replay.*'
            r"Note: POJ's compiler, GCC 4.4, refuses this:\n +mine.cpp:\d+.*"
            r'Peak usage on one board: \S+ s, \d+ MB \(limits: 2 s, 64 MB\).\n'
            rf"No failure found on POJ's input, but {NO_BORDER}; "
            r'and POJ will not compile it.[^\n]*')

    def test_a_stale_build_is_not_used_and_the_route_is_shown(self):
        self.write_file('build/bloxorz', '#!/bin/sh\necho 7\n').chmod(0o755)
        self.write_file('mine.py', 'print("Impossible")')
        self.assert_stress(BLOXORZ, 'mine.py', 1, r'.*a correct route:\n +\d+\n +[UDLR]+\n.*')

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


class Failures(StressTest):
    def test_a_compile_error_is_the_last_line(self):
        self.assert_mutant(PHILLIP_TRAINS, [prepend_to_main('typo;')], 1,
                           r"'typo'.*\nFailure found: compile error.\n\Z")

    def test_an_overrun_is_located_and_replayed(self):
        self.require_sanitizers()
        edits = OVERRUNS['rows of 100 bytes'].edits + [Edit('bool seen', 'char gap[9];\nbool seen')]
        output = self.assert_mutant(
            PHILLIP_TRAINS, edits, 1,
            r"RE: \S*mine.cpp:\d+: out-of-bounds access to a global array.*WRITE of size.*"
            r"variable 'map'.*may or may not.*runtime error. The sanitizers point at \S+:\d+.\n\Z")
        self.assert_replay_fails(output, r'.*RE: \S*mine.cpp:\d+: out-of-bounds.*')

    def test_a_crash_gets_its_line_and_its_warning(self):
        self.require_sanitizers()
        self.assert_mutant(PHILLIP_TRAINS, [Edit('  return false;\n}', '}')], 1,
                           r'mine.cpp:\d+: execution reached the end.*'
                           r'warnings, which may be unrelated.*\[-Wreturn-type\]', '--time', '0.1')

    def test_a_crash_without_sanitizers_says_that_its_line_was_not_checked(self):
        with mock.patch.object(stress_runner, 'compile_sanitized', return_value=None):
            self.assert_mutant(PHILLIP_TRAINS, [prepend_to_main('__builtin_trap();')],
                               1, 'RE: .*Not checked: the line at fault')

    def test_an_oracle_that_hangs_is_stopped(self):
        program = Program([sys.executable, '-c', 'import time; time.sleep(600)'])
        with mock.patch.object(oracle, 'ORACLE_TIMEOUT_SECONDS', .1):
            with self.assertRaisesRegex(HarnessError, 'timed out after 0.1 s'):
                oracle.run_oracle(program, b'')

    def test_too_much_memory_is_located_and_replayed(self):
        self.require_sanitizers()  # Whose own memory must not hide the line.
        edit = prepend_to_main('static volatile char big[140 << 20];\n'
                               'for (int i = 0; i <= 140 << 20; i += 1024) big[i] = 1;')
        output = self.assert_mutant(BLOXORZ, [edit], 1,
                                    r'MLE: used 14\d MB.*mine.cpp:\d+: index.*--memory 64')
        self.assert_replay_fails(output, '.*MLE .*')

    def test_a_timeout_is_replayed(self):
        output = self.assert_mutant(PHILLIP_TRAINS, MUTATIONS['no marks'].edits, 1,
                                    'TLE.*--time 0.1', '--time', '0.1')
        self.assert_replay_fails(output, '.*TLE .*')

    def test_state_that_is_not_reset_is_named(self):
        self.assert_mutant(PHILLIP_TRAINS, MUTATIONS['map kept between sets'].edits, 1,
                           r'Case \d passes alone, so something is left over from the case before')

    def test_a_missing_newline_is_not_blamed_on_state(self):
        output = self.assert_mutant(PHILLIP_TRAINS, [Edit('std::puts', 'std::printf')], 1, 'WA')
        self.assertNotIn('left over', output)

    def test_a_second_failure_does_not_overwrite_the_first(self):
        first_edits = MUTATIONS['train Z unseen'].edits
        output = self.assert_mutant(PHILLIP_TRAINS, first_edits, 1, r'trains-[0-9a-f]{8}\.in')
        self.assert_mutant(PHILLIP_TRAINS, MUTATIONS['no look at the step right'].edits, 1, 'Saved')
        self.write_file('mine.cpp', apply_edits(PHILLIP_TRAINS, first_edits))
        self.assert_replay_fails(output, '.*WA .*')

    def test_empty_output_gets_its_cause_and_saves_nothing(self):
        edit = prepend_to_main('std::freopen("out.txt", "w", stdout);')
        self.assert_mutant(PHILLIP_TRAINS, [edit], 1, r'wrong answer. It calls freopen[^\n]*\n\Z')
        command = join_command([sys.executable, 'mnie.py'])
        self.assert_stress(PHILLIP_TRAINS, [command], 1, "can't open file.*printed nothing")
        self.assertFalse((self.directory / 'build').exists())

    def test_a_freopen_that_does_not_run_is_not_blamed(self):
        edit = prepend_to_main('if (std::fopen("in.txt", "r")) std::freopen("in.txt", "r", stdin);')
        output = self.assert_mutant(PHILLIP_TRAINS, [edit, Edit('"YES"', '"Y"')], 1, 'WA')
        self.assertNotIn('calls freopen', output)

    def test_an_unwritable_directory_loses_no_report(self):
        self.write_file('build', 'a file, so that no directory can have its name')
        self.assert_mutant(PHILLIP_TRAINS, MUTATIONS['train Z unseen'].edits, 1,
                           'WA: .*input:.*Cannot save')


class Notes(StressTest):
    def test_a_leak_is_no_failure(self):
        self.require_sanitizers()
        self.assert_mutant(PHILLIP_TRAINS, [prepend_to_main('int* volatile p = new int;\np = 0;')],
                           0, r'tunnels: \S+ s, \d MB[^\n]*\nNo failure found.\n\Z')

    def test_an_overrun_without_a_border_is_a_note_with_its_line_and_replay(self):
        self.require_sanitizers()
        # The mutant is correct without a border, but for its read of visited[-1].
        edits = [Edit('int head;', 'int head;\nvolatile bool visited[N];'),
                 Edit('if (r < 0 ||', 'if (visited[r + (r < 0 && pose == 2)] || r < 0 ||'),
                 Edit("== '#'", "<= '#'", count=3),
                 Edit('rows > 0) {', 'rows > 0) {\nstd::memset(map, 0, sizeof map);')]
        output = self.assert_mutant(
            BLOXORZ, edits, 0,
            r'border, with sanitizers: failed.*RE: \S*mine.cpp:\d+: index -\d.*Saved as.*'
            rf"\nNo failure found on POJ's input, but {NO_BORDER}.\n\Z")
        self.assert_replay_fails(output, '.*RE: .*index -.*')

    def test_a_slow_language_past_the_judges_limits_is_told_so(self):
        solver = str(BUILD_DIRECTORY / 'bloxorz')
        source = self.write_file('mine.py', f'''import subprocess, time
allocation = b"x" * (70 << 20)
while time.process_time() < .2: pass
subprocess.run([{solver!r}])''')
        with mock.patch.object(BLOXORZ, 'judge', BLOXORZ.judge._replace(cpu_seconds=.1)):
            self.assert_stress(BLOXORZ, [source, BLOXORZ.get_sample_path()], 0,
                               r"\nNo failure found on \S+, but it took \S+ s, over POJ's limit "
                               r"of 0.1 s; and it used \d+ MB, over [^\n]*\n\Z")

    def test_files_that_the_sanitizers_had_no_time_for_are_counted(self):
        self.require_sanitizers()
        with mock.patch.object(stress_runner, 'SANITIZER_STAGE_SECONDS', 1e-6):
            self.assert_mutant(PHILLIP_TRAINS, [], 0,
                               r'1 file passed, (\d+) skipped because [^\n]*ran out of time.*'
                               r'Not checked: overruns on \1 skipped files.\n\Z')

    def test_what_is_not_checked_is_on_the_last_line(self):
        self.assert_stress(PHILLIP_TRAINS, [BUILD_DIRECTORY / 'reference_phillip_trains'], 0,
                           r'No failure found. Not checked: overruns \(needs a C[^\n]*\n\Z')
        with mock.patch.object(stress_runner, 'compile_sanitized', return_value=None):
            self.assert_mutant(PHILLIP_TRAINS, [], 0, r'Not checked: overruns \(the build with')
