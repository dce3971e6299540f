"""The stress test's input catches each mutation with its verdict, and passes correct solutions."""
from functools import cache
from unittest import mock

from harness import shrinker
from harness.build_cache import compile_usage_monitor
from harness.checker import Verdict
from harness.compiler import attach_usage_monitor
from harness.oracle import solve_files
from harness.problems import PROBLEMS
from harness.stress_runner import StressRunner
from suite.programs.support import TIMEOUT_SECONDS, run_reference
from suite.scripts.mutations import (MUTATIONS, OVERRUNS, SMALL_STAGE_MUTATIONS, TINY_SIZE,
                                     apply_edits)
from suite.scripts.support import DirectoryTest, get_built_oracle

SHORT_CPU_SECONDS = .3  # For a mutant that uses all the time that it gets.


@cache
def get_stage_files(problem):
    """Return the files of each stage, with their answers."""
    return [solve_files(problem, get_built_oracle(problem), stage.files)
            for stage in problem.generate_stages()]


def find_failure(runner, files):
    return runner.run_stage(runner.solution, 'stage', files).failure


class Mutations(DirectoryTest):
    def create_runner(self, problem, solution, cpu_seconds=TIMEOUT_SECONDS):
        return StressRunner(problem, solution, get_built_oracle(problem), self.directory,
                            lambda step: None, cpu_seconds)

    def check_mutation(self, mutation):
        problem = mutation.problem
        solution = self.compile_text(apply_edits(problem, mutation.edits))
        if mutation.verdict is Verdict.MLE:
            solution = attach_usage_monitor(solution, compile_usage_monitor(self.directory))
        cpu_seconds = SHORT_CPU_SECONDS if mutation.verdict is Verdict.TLE else TIMEOUT_SECONDS
        runner = self.create_runner(problem, solution, cpu_seconds)
        is_tiny = mutation.max_size <= TINY_SIZE
        named, _, large = get_stage_files(problem)
        failure = find_failure(runner, named if is_tiny else named + large)
        self.assertIsNotNone(failure)
        if is_tiny:
            with mock.patch.object(shrinker, 'SHRINK_SECONDS', TIMEOUT_SECONDS):
                failure = runner.shrink_failure(failure)
        self.assertEqual(failure.result.verdict, mutation.verdict)
        self.assertEqual(problem.find_broken_promises(failure.cases), [])
        self.assertLessEqual(len(failure.input_data), mutation.max_size)

    def test_each_mutation_gets_its_verdict_on_a_small_legal_input(self):
        for name, mutation in MUTATIONS.items():
            with self.subTest(name):
                self.check_mutation(mutation)

    def test_each_overrun_gets_its_line(self):
        for name, overrun in OVERRUNS.items():
            source = apply_edits(overrun.problem, overrun.edits)
            runner = self.create_runner(overrun.problem, self.compile_with_sanitizers(source))
            named, _, large = get_stage_files(overrun.problem)
            with self.subTest(name):
                failure = find_failure(runner, named + large)
                line_number = source[:source.index(overrun.line)].count('\n') + 1
                self.assertRegex(failure.finding.location, rf'mine.cpp:{line_number}$')

    def test_the_small_stage_catches_what_no_named_case_does(self):
        for problem, edits in SMALL_STAGE_MUTATIONS.items():
            runner = self.create_runner(problem, self.compile_text(apply_edits(problem, edits)))
            named, small, _ = get_stage_files(problem)
            self.assertIsNone(find_failure(runner, named))
            self.assertIs(find_failure(runner, small).result.verdict, Verdict.WA)

    def test_correct_solutions_pass_though_they_rely_on_the_promises(self):
        for problem in PROBLEMS.values():
            runner = self.create_runner(problem, self.compile_text(apply_edits(problem, [])))
            for files in get_stage_files(problem):
                passed = runner.run_stage(runner.solution, 'stage', files).passed
                self.assertEqual(len(passed), len(files))
            beyond = problem.read_named_files('beyond-the-judge')
            self.assertIsNotNone(find_failure(runner, solve_files(problem, runner.oracle, beyond)))

    def test_the_reference_agrees_with_the_answers_of_each_stage(self):
        for problem in PROBLEMS.values():
            for files in get_stage_files(problem):
                cases = [case for file in files for case in file.cases]
                self.assertEqual(run_reference(problem, problem.format_input(cases)).split(),
                                 b''.join(file.expected for file in files).split())
