"""The stress test on the user's own input file."""
from harness.errors import HarnessError
from harness.paths import BUILD_DIRECTORY
from harness.problems import BLOXORZ, PHILLIP_TRAINS
from suite.programs.support import TIMEOUT_SECONDS
from suite.scripts.mutations import MUTATIONS
from suite.scripts.support import StressTest

REFERENCE = BUILD_DIRECTORY / 'reference_phillip_trains'
IGNORES_Z = MUTATIONS['train Z unseen'].edits


class UserInput(StressTest):
    shrink_seconds = TIMEOUT_SECONDS

    def write_input(self, text):
        return self.write_file('my.in', text.replace('|', '\n'))

    def test_a_failure_is_shrunk_and_replayed(self):
        path = self.write_input('2|2 1|s.|..|AA|6 2|sZZ...|...BB.|......|')
        output = self.assert_mutant(
            PHILLIP_TRAINS, IGNORES_Z, 1,
            r'my.in: failed.*input:\s+1\s+3 1\s+sZZ.*Failure found: wrong answer.\n\Z', path)
        self.assertNotIn('Note', output)
        self.assert_replay_fails(output, '.*WA .*')

    def test_only_that_file_is_judged_and_crlf_needs_no_note(self):
        path = self.write_input('1\r|2 1\r|s.\r|..\r|AA')
        self.assert_mutant(PHILLIP_TRAINS, IGNORES_Z, 0,
                           r'my.in: 1 file passed.*\nNo failure found on \S*my.in.', path)

    def test_a_broken_promise_is_named_and_its_failure_is_a_note(self):
        path = self.write_input('1|6 3|s.A...|..B...|..C...|')
        promise = 'a train is shorter than the 2 cells that Codeforces promises'
        self.assert_stress(PHILLIP_TRAINS, [REFERENCE, path], 0,
                           rf'Note: in \S*my.in, {promise}.*No failure found on \S+, but {promise}')
        self.assert_mutant(PHILLIP_TRAINS, [], 0,
                           rf'Replay.*\nWrong answer on \S*my.in, but {promise}', path)

    def test_a_failure_that_shrinks_to_legal_input_counts(self):
        path = self.write_input('11|' + '3 1|sZZ|...|...|' * 11)
        self.assert_mutant(PHILLIP_TRAINS, IGNORES_Z, 1,
                           'more than the 10 sets.*Failure found', path)

    def test_another_format_is_named_and_corrected(self):
        self.assert_stress(PHILLIP_TRAINS, [REFERENCE, self.write_input('1|2 5|s.|..|aa|')], 0,
                           "line 2: got '2 5', expected '2 1'.*k is the number of trains.*"
                           'No failure found on a corrected copy of')
        self.assert_mutant(BLOXORZ, [], 0, "line 5: got nothing, expected '0 0'",
                           self.write_input('3 6|######|#X..O#|######|'))

    def test_invalid_input_gets_our_programs_message(self):
        with self.assertRaisesRegex(HarnessError, 'rejects .*my.in') as context:
            self.assert_stress(PHILLIP_TRAINS, [REFERENCE, self.write_input('1|2 1|s#|')], 1, '')
        self.assertIn("line 3, column 2: unexpected '#'", context.exception.details)
        with self.assertRaisesRegex(HarnessError, 'my.in contains no case'):
            self.assert_stress(PHILLIP_TRAINS, [REFERENCE, self.write_input('0|')], 1, '')
