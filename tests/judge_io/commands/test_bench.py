from judge_io.commands.bench import summarise
from judge_io.results import CaseResult, Report, Usage, Verdict


def test_a_wrong_rival_has_a_verdict_and_no_time(kit):
    kit.problem("print(3)")
    rivals = [kit.write(name, f"print({n})") for name, n in (("same.py", 3), ("wrong.py", 4))]
    result = kit.json("bench", "p", "solutions/p.py", *rivals)
    first, same, wrong = result["problems"][0]["files"]
    assert result["verdict"] == "WA"
    assert first["ratio"] == 1
    assert abs(same["ratio"] - same["cpu_seconds"] / first["cpu_seconds"]) < 0.01
    assert (wrong["verdict"], wrong["cpu_seconds"], wrong["ratio"]) == ("WA", None, None)


def test_the_default_rival_is_the_reference_and_may_lose(kit):
    kit.problem("print(3)")
    kit.reference("exit(1)")
    status, out, _ = kit.command("bench")
    assert status == 0
    assert "2:solutions/reference/p.py" in out
    assert "file 2: RE a: exited with 1" in out


def test_a_case_gets_the_median_of_its_rounds_and_a_file_the_sum_of_its_cases():
    rounds = [CaseResult("a", Verdict.AC, usage=Usage(t, 2 * t, 10 * t)) for t in (9, 1, 2, 3, 1)]
    case = summarise(rounds)
    assert case.usage == (2, 4, 20)
    assert Report(None, [case, case]).total == (4, 8, 20)


def test_a_file_that_fails_once_is_not_given_another_try(kit):
    kit.problem(f"import os\nos.makedirs({str(kit.root / 'once')!r})\nprint(3)")
    assert kit.json("bench", "p")["verdict"] == "RE"
    kit.problem(
        f"import os\nos.path.exists(p := {str(kit.root / 'b')!r}) and print(3)\nopen(p, 'w')"
    )
    assert kit.json("bench", "p")["verdict"] == "WA"
