"""The stress test's input catches each mutation with its verdict, and passes correct solutions."""
from functools import cache
from unittest import mock

from harness import shrinker
from harness.checker import Verdict
from harness.compiler import Solution, attach_usage_monitor, compile_usage_monitor
from harness.paths import BUILD_DIRECTORY
from harness.problems import PROBLEMS
from harness.problems.base import Stage
from harness.process import Program
from harness.stress_runner import StressRunner
from suite.programs.support import TIMEOUT_SECONDS
from suite.scripts.mutations import MUTATIONS, OVERRUNS, TINY_SIZE, apply_edits
from suite.scripts.support import DirectoryTest

SHORT_SECONDS = .3  # For what uses all the time that it gets: a timeout, or shrinking a large file.


@cache
def get_stages(problem):
    return problem.generate_stages()


class Mutations(DirectoryTest):
    def create_runner(self, problem, solution, cpu_seconds=TIMEOUT_SECONDS):
        oracle = Program([BUILD_DIRECTORY / problem.name])
        return StressRunner(problem, solution, oracle, self.directory, cpu_seconds)

    def find_failure(self, runner, stages):
        for stage in stages:
            failure = runner.run_stage(runner.solution, stage).failure
            if failure:
                return failure
        return None

    def check_mutation(self, mutation):
        problem = mutation.problem
        solution = self.compile_text(apply_edits(problem, mutation.edits))
        if mutation.verdict is Verdict.MLE:
            solution = attach_usage_monitor(solution, compile_usage_monitor(self.directory))
        cpu_seconds = SHORT_SECONDS if mutation.verdict is Verdict.TLE else TIMEOUT_SECONDS
        runner = self.create_runner(problem, solution, cpu_seconds)
        is_tiny = mutation.max_size <= TINY_SIZE
        named, _, large = get_stages(problem)
        failure = self.find_failure(runner, [named] if is_tiny else [named, large])
        self.assertIsNotNone(failure)
        shrink_seconds = TIMEOUT_SECONDS if is_tiny else SHORT_SECONDS
        with mock.patch.object(shrinker, 'SHRINK_SECONDS', shrink_seconds):
            shrunk = runner.shrink_failure(failure)
        self.assertEqual(shrunk.result.verdict, mutation.verdict)
        self.assertEqual(problem.find_broken_promises(shrunk.cases), [])
        self.assertLessEqual(len(shrunk.input_data), mutation.max_size)

    def test_each_mutation_gets_its_verdict_on_a_small_legal_input(self):
        for name, mutation in MUTATIONS.items():
            with self.subTest(name):
                self.check_mutation(mutation)

    def test_each_overrun_gets_its_line(self):
        for name, overrun in OVERRUNS.items():
            source = apply_edits(overrun.problem, overrun.edits)
            runner = self.create_runner(overrun.problem, self.compile_with_sanitizers(source))
            named, _, large = get_stages(overrun.problem)
            with self.subTest(name):
                failure = self.find_failure(runner, [named, large])
                line_number = source[:source.index(overrun.line)].count('\n') + 1
                self.assertRegex(failure.finding.location, rf'mine.cpp:{line_number}$')

    def test_correct_solutions_pass_though_they_rely_on_the_promises(self):
        for problem in PROBLEMS.values():
            plain = self.compile_text(apply_edits(problem, []))
            reference = Solution(Program([BUILD_DIRECTORY / f'reference_{problem.name}']))
            runner = self.create_runner(problem, plain)
            for stage in get_stages(problem):
                for solution in plain, reference:
                    passed = runner.run_stage(solution, stage).passed
                    self.assertEqual(len(passed), len(stage.files))
            beyond = Stage('beyond the judge', problem.read_named_files('beyond-the-judge'))
            self.assertIsNotNone(self.find_failure(runner, [beyond]))
