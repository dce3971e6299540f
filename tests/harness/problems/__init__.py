"""The two problems. Each owns its format, validator, generators, limits and accepted standards."""
from harness.problems.base import Problem, split_input
from harness.problems.bloxorz import Bloxorz
from harness.problems.phillip_trains import PhillipTrains

BLOXORZ = Bloxorz()
PHILLIP_TRAINS = PhillipTrains()
PROBLEMS: dict[str, Problem] = {problem.name: problem for problem in (BLOXORZ, PHILLIP_TRAINS)}


def detect_problem(input_data: bytes) -> Problem:
    """Return the problem of input_data. The default is Bloxorz, whose judges accept more."""
    sections = split_input(input_data)
    for problem in PROBLEMS.values():
        if sections and len(sections[0].integers) == problem.leading_integer_count:
            return problem
    return BLOXORZ
