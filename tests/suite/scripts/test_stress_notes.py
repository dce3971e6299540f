"""What the stress test tells the user of a solution that it does not reject."""
from unittest import mock

from harness import process, stress_runner
from harness.operating_system import Usage
from harness.paths import BUILD_DIRECTORY
from harness.problems import BLOXORZ, PHILLIP_TRAINS
from suite.scripts.mutations import NO_BORDER_NEEDED, Edit, prepend_to_main
from suite.scripts.support import NO_BORDER, REFERENCE, StressTest


class Notes(StressTest):
    def test_a_leak_is_no_failure(self):
        self.require_sanitizers()
        self.assert_mutant(PHILLIP_TRAINS, [prepend_to_main('int* volatile p = new int;\np = 0;')],
                           0, r'tunnels: \S+ s, \d MB[^\n]*\nNo failure found.\n\Z')

    def test_concurrent_runs_do_not_share_a_temporary_file(self):
        solver = str(BUILD_DIRECTORY / 'phillip_trains')
        source = self.write_file('mine.py', f'''import os, subprocess
open('lock', 'x').close()
subprocess.run([{solver!r}])
os.remove('lock')''')
        self.assert_stress(PHILLIP_TRAINS, [source], 0, 'No failure found')

    def test_an_overrun_without_a_border_is_a_note_with_its_line_and_replay(self):
        self.require_sanitizers()
        # The mutant is correct without a border, but for its read of visited[-1].
        edits = [Edit('int head;', 'int head;\nvolatile bool visited[SIDE];'),
                 Edit('if (row < 0 ||', 'if (visited[row + (row < 0 && pose == 2)] || row < 0 ||'),
                 *NO_BORDER_NEEDED]
        output = self.assert_mutant(
            BLOXORZ, edits, 0,
            r'border, with sanitizers: failed.*RE: \S*mine.cpp:\d+: index -\d.*Saved as.*'
            rf"\nNo failure found on POJ's input, but {NO_BORDER}.\n\Z")
        self.assert_replay_fails(output, '.*RE: .*index -.*')

    def test_answers_on_one_line_get_a_caveat_but_trailing_whitespace_does_not(self):
        path = self.write_input('3 6|######|#X..O#|######|' * 2 + '0 0|')
        caveat = ', but POJ may call it a Presentation Error'
        for output, expected in (('2 2', caveat), ('2\n\n2', caveat), ('2\n 2', caveat),
                                 ('2 \r\n2', r'\. Not checked'), ('2\n2\n\n', r'\. Not checked')):
            source = self.write_file('mine.py', f'print({output!r}, end="")')
            self.assert_stress(BLOXORZ, [source, path], 0, rf'No failure found on \S+{expected}')

    def test_codeforces_has_no_presentation_error(self):
        source = self.write_file('mine.py', 'print("YES NO")')
        self.assert_stress(PHILLIP_TRAINS, [source, PHILLIP_TRAINS.get_sample_path()], 0,
                           r'No failure found on \S+\. Not checked')

    def test_memory_that_is_not_measured_is_named_and_not_shown_as_0(self):
        with mock.patch.object(process, 'read_usage', return_value=(0, Usage(.5))):
            self.assert_stress(PHILLIP_TRAINS, [REFERENCE], 0,
                               r'tunnels: 0.500 s \(limits.*Not checked: memory')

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
        self.assert_stress(PHILLIP_TRAINS, [REFERENCE], 0,
                           r'No failure found. Not checked: overruns \(needs a C[^\n]*\n\Z')
        with mock.patch.object(stress_runner, 'wait_for_sanitized', return_value=None):
            self.assert_mutant(PHILLIP_TRAINS, [], 0, r'Not checked: overruns \(the build with')
