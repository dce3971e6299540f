"""What the stress test tells the user of a solution that it rejects."""
import sys
from unittest import mock

from harness import stress_runner
from harness.operating_system import join_command
from harness.problems import BLOXORZ, PHILLIP_TRAINS
from suite.scripts.mutations import MUTATIONS, OVERRUNS, Edit, apply_edits, prepend_to_main
from suite.scripts.support import StressTest


class Failures(StressTest):
    def test_a_compile_error_is_the_last_line(self):
        self.assert_mutant(PHILLIP_TRAINS, [prepend_to_main('typo;')], 1,
                           r"'typo'.*\nFailure found: compile error.\n\Z")

    def test_a_wrong_answer_shows_a_correct_route(self):
        source = self.write_file('mine.py', 'print("Impossible")')
        self.assert_stress(BLOXORZ, [source], 1, r'a correct route:\n +\d+\n +[UDLR]+\n')

    def test_an_overrun_is_located_and_replayed(self):
        self.require_sanitizers()
        gap = Edit('bool visited', 'char gap[9];\nbool visited')
        edits = OVERRUNS['rows of 100 bytes'].edits + [gap]
        output = self.assert_mutant(
            PHILLIP_TRAINS, edits, 1,
            r"RE: \S*mine.cpp:\d+: out-of-bounds access to a global array.*WRITE of size.*"
            r"variable 'cells'.*may or may not.*"
            r"runtime error. The sanitizers point at \S+:\d+.\n\Z")
        self.assert_replay_fails(output, r'.*RE: \S*mine.cpp:\d+: out-of-bounds.*')

    def test_a_crash_gets_its_line_and_its_warning(self):
        self.require_sanitizers()
        self.assert_mutant(PHILLIP_TRAINS, [Edit('  return false;\n}', '}')], 1,
                           r'mine.cpp:\d+: execution reached the end.*'
                           r'warnings, which may be unrelated.*\[-Wreturn-type\]', '--time', '0.1')

    def test_a_crash_without_sanitizers_says_that_its_line_was_not_checked(self):
        with mock.patch.object(stress_runner, 'wait_for_sanitized', return_value=None):
            self.assert_mutant(PHILLIP_TRAINS, [prepend_to_main('__builtin_trap();')],
                               1, 'RE: .*Not checked: the line at fault')

    def test_a_wrong_answer_of_the_sanitized_build_alone_counts(self):
        self.require_sanitizers()
        edit = prepend_to_main('#ifdef _GLIBCXX_ASSERTIONS\nstd::puts("NO");\n#endif')
        self.assert_mutant(PHILLIP_TRAINS, [edit], 1,
                           r'with sanitizers: failed.*WA: .*--sanitize\nFailure found: wrong')

    def test_a_crash_after_another_case_is_named_and_shows_no_route(self):
        edit = Edit('int start_row', 'static int count;\nif (count++) return 3;\nint start_row')
        output = self.assert_mutant(PHILLIP_TRAINS, [edit], 1, 'RE: .*Case 2 passes alone',
                                    self.write_input('2|2 1|s.|..|AA|2 1|s.|..|AA|'))
        self.assertNotIn('route', output)
        self.assertNotIn('run again', output)

    def test_a_failure_that_does_not_repeat_says_so(self):
        edit = Edit('int start_row = 0;', '''int start_row = 0;
                    if (column_count == 2 && !std::fopen("marker", "r"))
                      return std::fopen("marker", "w") ? 3 : 0;''')
        self.assert_mutant(PHILLIP_TRAINS, [edit], 1, 'RE: .*It passed when run again',
                           self.write_input('1|2 1|s.|..|AA|'))

    def test_too_much_memory_is_located_and_replayed(self):
        self.require_sanitizers()  # Whose own memory must not hide the line.
        edit = prepend_to_main('static volatile char big[140 << 20];\n'
                               'for (int i = 0; i <= 140 << 20; i += 1024) big[i] = 1;')
        output = self.assert_mutant(BLOXORZ, [edit], 1,
                                    r'MLE: used 14\d MB.*mine.cpp:\d+: index.*--memory 64')
        self.assert_replay_fails(output, '.*MLE .*')

    @mock.patch.object(stress_runner, 'STARTUP_SECONDS', 0)  # The sanitized build times out too.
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
        self.assert_mutant(PHILLIP_TRAINS, MUTATIONS['step right unchecked'].edits, 1, 'Saved')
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
