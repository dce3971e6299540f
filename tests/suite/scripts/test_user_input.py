"""The stress test on the user's own input file."""
from harness.errors import HarnessError
from harness.problems import BLOXORZ, PHILLIP_TRAINS
from suite.programs.support import TIMEOUT_SECONDS
from suite.scripts.mutations import (MUTATIONS, NO_BORDER_NEEDED, Edit, apply_edits,
                                     leak_on_each_board)
from suite.scripts.support import REFERENCE, StressTest

IGNORES_Z = MUTATIONS['train Z unseen'].edits
STANDS_ON_E = MUTATIONS['standing on E'].edits + NO_BORDER_NEEDED


class UserInput(StressTest):
    shrink_seconds = TIMEOUT_SECONDS

    def test_a_failure_is_shrunk_and_replayed(self):
        path = self.write_input('2|2 1|s.|..|AA|6 2|sZZ...|...BB.|......|')
        output = self.assert_mutant(
            PHILLIP_TRAINS, IGNORES_Z, 1,
            r'my.in: failed.*input:\s+1\s+3 1\s+sZZ.*Failure found: wrong answer.\n\Z', path)
        self.assertNotIn('Note', output)
        self.assert_replay_fails(output, '.*WA .*')

    def test_only_that_file_is_judged(self):
        output = self.assert_mutant(PHILLIP_TRAINS, IGNORES_Z, 0,
                                    r'my.in: 1 file passed.*\nNo failure found on \S*my.in.',
                                    self.write_input('1|2 1|s.|..|AA|'))
        self.assertNotIn('Note', output)

    def test_any_change_to_the_file_is_named(self):
        for text in '1\r|2 1\r|s.\r|..\r|AA\r|', '1|2 1|s. |..|AA|', '1|2 1|s.|..|AA':
            self.assert_stress(PHILLIP_TRAINS, [REFERENCE, self.write_input(text)], 0,
                               r"Note: \S+ is not in the judge's format.*"
                               r'\nNo failure found on a corrected copy of \S*my.in')
        self.assert_mutant(PHILLIP_TRAINS, IGNORES_Z, 1,
                           r'Failure found: wrong answer, on a corrected copy of \S*my.in.\n\Z',
                           self.write_input('1|3 1|sZZ|...|...'))

    def test_a_failure_that_judge_legal_input_can_show_counts(self):
        source = self.write_file('mine.cpp', apply_edits(BLOXORZ, STANDS_ON_E))
        legal_board = '3 9|#########|#X..E..O#|#########|'
        borderless_board = '1 7|X..E..O|'
        for boards in '1 4|X..O|' + legal_board, borderless_board:
            self.assert_stress(BLOXORZ, [source, self.write_input(boards + '0 0|')], 1,
                               r'made judge-legal: failed.*input:\s+3 9.*Failure found: wrong')

    def test_a_legal_failure_is_not_hidden_by_a_crash_on_an_illegal_case(self):
        crash = Edit('int start_row', 'if (column_count == 1) return 3;\nint start_row')
        self.assert_mutant(PHILLIP_TRAINS, [*IGNORES_Z, crash], 1, 'Failure found: wrong answer',
                           self.write_input('2|1 0|s|.|.|3 1|sZZ|...|...|'))

    def test_the_limits_hold_for_23_boards_and_are_a_caveat_beyond(self):
        leak = leak_on_each_board('3 << 20')
        board = '3 6|######|#X..O#|######|'
        self.shrink_seconds = 0
        self.assert_mutant(BLOXORZ, [leak], 1, 'Failure found: memory limit exceeded',
                           self.write_input(board * 23 + '0 0|'))
        self.assert_mutant(BLOXORZ, [leak], 0,
                           r"No failure found on \S+, but it used 7\d MB, over POJ's limit",
                           self.write_input(board * 24 + '0 0|'))

    def test_a_broken_promise_is_named_and_its_failure_is_a_note(self):
        path = self.write_input('1|6 3|s.A...|..B...|..C...|')
        promise = 'a train is shorter than the 2 cells that Codeforces promises'
        self.assert_stress(PHILLIP_TRAINS, [REFERENCE, path], 0,
                           rf'Note: in \S*my.in, {promise}.*No failure found on \S+, but {promise}')
        output = self.assert_mutant(PHILLIP_TRAINS, [], 0,
                                    rf'Replay.*\nWrong answer on \S*my.in, but {promise}', path)
        self.assertEqual(output.count(promise), 2)  # A note, and the last line.

    def test_a_failure_that_shrinks_to_legal_input_counts(self):
        path = self.write_input('1|101 1|' + 'sZZ'.ljust(101, '.') + ('|' + '.' * 101) * 2)
        self.assert_mutant(PHILLIP_TRAINS, IGNORES_Z, 1,
                           'longer than the 100.*my.in: failed.*Failure found', path)

    def test_a_one_cell_train_hides_no_other_bug(self):
        self.assert_mutant(PHILLIP_TRAINS, IGNORES_Z, 1, 'a train is shorter.*Failure found',
                           self.write_input('1|3 2|sZZ|A..|...|'))

    def test_a_failure_after_the_tenth_set_counts(self):
        path = self.write_input('11|' + '2 1|s.|..|AA|' * 10 + '3 1|sZZ|...|...|')
        self.assert_mutant(PHILLIP_TRAINS, IGNORES_Z, 1,
                           'more than the 10 sets.*Failure found', path)

    def test_another_format_is_named_and_corrected(self):
        self.assert_stress(PHILLIP_TRAINS, [REFERENCE, self.write_input('1|2 5|s.|..|aa|')], 0,
                           r"line 2: got '2 5\\n', expected '2 1\\n'.*k is the number of trains.*"
                           'No failure found on a corrected copy of')
        self.assert_mutant(BLOXORZ, [], 0, r"line 5: got nothing, expected '0 0\\n'",
                           self.write_input('3 6|######|#X..O#|######|'))

    def test_invalid_input_gets_our_programs_message(self):
        with self.assertRaisesRegex(HarnessError, 'rejects .*my.in') as context:
            self.run_stress(PHILLIP_TRAINS, REFERENCE, self.write_input('1|2 1|s#|'))
        self.assertIn("line 3, column 2: unexpected '#'", context.exception.details)
        with self.assertRaisesRegex(HarnessError, 'my.in contains no case'):
            self.run_stress(PHILLIP_TRAINS, REFERENCE, self.write_input('0|'))
