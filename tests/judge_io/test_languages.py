"""Java is refused by name, wherever it turns up."""

import pytest

JAVA = "public class Main { public static void main(String[] a) {} }"
SUM = "print(sum(map(int, input().split())))"
PAIRS = "def generate(rng): return (rng.numbers(2, 0, 99),)"


@pytest.mark.parametrize(
    "command",
    [
        "run p",
        "copy p",
        "show p",
        "stress p",
        "bench p",
        "run Main.java",
        "copy Main.java",
        "run p Main.java",
        "new q Main.java",
        "new uva1 Main.java",
        "new lintcode1 Main.java",
        "run p a.py --checker Main.java",
        "stress p a.py --generator Main.java",
        "stress p a.py --reference Main.java",
    ],
)
def test_a_file_in_java_is_refused_by_name(kit, command):
    kit.problem("", rules=PAIRS)
    (kit.root / "solutions/p.py").unlink()
    for name, source in (("solutions/p.java", JAVA), ("Main.java", JAVA), ("a.py", SUM)):
        kit.write(name, source)
    status, out, errors = kit.command(*command.split())
    assert (status, ".java is in Java, which is not supported" in out + errors) == (2, True)


def test_a_reference_in_java_is_not_ignored_in_silence(kit):
    kit.problem(SUM, rules=PAIRS)
    kit.write("solutions/reference/p.java", JAVA)
    assert kit.json("run", "p")["verdict"] == "AC"
    status, _, errors = kit.command("copy", "p")
    assert (status, "p.java is in Java" in errors) == (2, True)
