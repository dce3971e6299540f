"""The search's decisions, with a simulated solution whose usage and output are exact."""
import threading
from pathlib import Path
from unittest import mock

from harness import checker, oracle, shrinker, stress_runner
from harness.checker import Verdict
from harness.compiler import Compilation, Solution
from harness.operating_system import Usage
from harness.problems import PHILLIP_TRAINS
from harness.problems.base import Stage
from harness.process import Program, Run
from harness.stress_runner import StressRunner
from suite.programs.support import TIMEOUT_SECONDS
from suite.scripts.support import DirectoryTest, get_built_oracle

CORRECT_RUN = Run(exit_status=0, stdout=b'YES\n', stderr=b'', usage=Usage(0), has_read_input=True,
                  has_timed_out=False, overflowed_stream=None)


def generate_tunnel(column_count):
    """Its answer is YES."""
    return [row.ljust(column_count, '.') for row in ('s', 'AA', '')]


@mock.patch.object(shrinker, 'SHRINK_SECONDS', TIMEOUT_SECONDS)
class Search(DirectoryTest):
    def create_runner(self, simulate_run):
        """simulate_run maps the column count of a file's one tunnel to a Run."""
        def run_program(program, input_data, limits):
            return simulate_run(int(input_data.split()[1]))
        patch = mock.patch.object(checker, 'run_program', run_program)
        patch.start()
        self.addCleanup(patch.stop)
        solution = Solution(Program([], self.directory), Compilation(Path('mine.cpp'), [], ''))
        return StressRunner(PHILLIP_TRAINS, solution, get_built_oracle(PHILLIP_TRAINS),
                            self.directory, lambda step: None)

    def shrink_tunnel(self, simulate_run):
        """Return the verdict and the column count, after shrinking a tunnel of 100."""
        runner = self.create_runner(simulate_run)
        shrunk = runner.shrink_failure(runner.run_cases(runner.solution, [generate_tunnel(100)]))
        return shrunk.result.verdict, len(shrunk.cases[0][0])

    def run_stages(self, runner):
        """Run one stage, of tunnels of 2 to 9 columns."""
        return list(runner.run_stages([Stage('stage', [[generate_tunnel(column_count)]
                                                       for column_count in range(2, 10)])]))

    def test_shrinking_keeps_the_verdict(self):
        def simulate_run(column_count):
            return CORRECT_RUN._replace(stdout=b'NO', exit_status=int(column_count < 30))
        self.assertEqual(self.shrink_tunnel(simulate_run), (Verdict.WA, 30))

    def test_a_shrunk_input_exceeds_the_limit_by_a_quarter(self):
        def simulate_run(column_count):
            return CORRECT_RUN._replace(usage=Usage(column_count / 40))
        self.assertEqual(self.shrink_tunnel(simulate_run), (Verdict.TLE, 51))

    def test_the_first_failing_file_is_reported_whichever_ends_first(self):
        has_later_file_ended = threading.Event()

        def simulate_run(column_count):
            if column_count == 2:
                self.assertTrue(has_later_file_ended.wait(TIMEOUT_SECONDS))
            has_later_file_ended.set()
            return CORRECT_RUN._replace(stdout=b'NO')
        [stage] = self.run_stages(self.create_runner(simulate_run))
        self.assertEqual(stage.failure.cases, [generate_tunnel(2)])

    def test_a_tle_beside_another_run_does_not_count(self):
        def simulate_run(column_count):
            is_concurrent = threading.current_thread() is not threading.main_thread()
            return CORRECT_RUN._replace(usage=Usage(1.1 if is_concurrent else .9))
        [stage] = self.run_stages(self.create_runner(simulate_run))
        self.assertEqual(len(stage.passed), 8)

    def test_a_command_runs_on_one_file_at_a_time(self):
        def simulate_run(column_count):
            self.assertIs(threading.current_thread(), threading.main_thread())
            return CORRECT_RUN
        runner = self.create_runner(simulate_run)
        runner.solution = Solution(Program([]))
        [stage] = self.run_stages(runner)
        self.assertEqual(len(stage.passed), 8)

    def test_the_oracle_runs_once_for_a_stage_and_its_sanitized_repeat(self):
        runner = self.create_runner(lambda column_count: CORRECT_RUN)
        with mock.patch.object(stress_runner, 'wait_for_sanitized', return_value=runner.solution), \
                mock.patch.object(oracle, 'run_oracle', wraps=oracle.run_oracle) as run_oracle:
            stages = self.run_stages(runner)
        self.assertEqual([len(stage.passed) for stage in stages], [8, 8])
        self.assertEqual(run_oracle.call_count, 1)
