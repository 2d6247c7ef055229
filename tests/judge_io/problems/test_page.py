"""`new --page`: a sample is cut out exactly, or not at all."""

import tomllib

import pytest

from judge_io.problems import page

HEADING, TYPEWRITER = "Helvetica-Bold", "CMTT10"
TEMPLATE = "class Solution:\n def f(self, a, k): return [n + k for n in a]"


def make_pdf(*pages):
    """Each page is a list of (font, x, y, text). Spaces are left as gaps, as TeX leaves them."""
    widths = f"/FirstChar 32/LastChar 126/Widths[{'525 ' * 95}]"
    fonts = "".join(
        f"/{name}<</Type/Font/Subtype/Type1/BaseFont/{name}{widths}>>"
        for name in (HEADING, TYPEWRITER)
    )
    kids = " ".join(f"{3 + 2 * at} 0 R" for at in range(len(pages)))
    objects = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>"]
    for lines in pages:
        stream = "".join(
            f"BT /{font} 10.909 Tf {x + 5.727 * at} {y} Td ({letter}) Tj ET\n"
            for font, x, y, text in lines
            for at, letter in enumerate(text)
            if letter != " "
        )
        box = f"/MediaBox[0 0 595 842]/Resources<</Font<<{fonts}>>>>"
        objects.append(f"<</Type/Page/Parent 2 0 R{box}/Contents {len(objects) + 2} 0 R>>")
        objects.append(f"<</Length {len(stream)}>>stream\n{stream}endstream")
    body = "".join(f"{at} 0 obj {each} endobj\n" for at, each in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer<</Root 1 0 R>>\n%%EOF".encode()


def typed(x, y, *lines, font=TYPEWRITER):
    return [(font, x, y - 13.55 * at, line) for at, line in enumerate(lines)]


def statement(font=TYPEWRITER, last_y=95.4, indent=0):
    """The input runs over a page break, after which the margin differs."""
    first = [(HEADING, 67, last_y + 47.1, "Sample Input")]
    first += typed(67, last_y + 27.1, "2", "", " a  b", font=font)
    second = [(HEADING, 52, 810.2, "Universidad de Valladolid OJ: 1"), *typed(52, 771.9, "c", "")]
    second += [(HEADING, 52, 730.4, "Sample Output"), *typed(52 + indent, 710.4, "  x", "", "y")]
    return make_pdf(first, second)


def samples(kit, problem):
    return {path.name: path.read_text() for path in kit.root.glob(f"fixtures/{problem}/cases/*")}


def test_a_pdfs_sample_keeps_its_blank_lines_and_spaces(kit):
    status, out, _ = kit.command("new", "uva10189", "--page", kit.write("a.pdf", statement()))
    assert samples(kit, "uva10189") == {
        "sample.in": "2\n\n a  b\nc\n\n",
        "sample.out": "  x\n\ny\n",
    }
    assert (status, "sample.out:\n  x\n\ny\n" in out) == (0, True)


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (statement(font=HEADING), "typewriter font"),
        (statement(last_y=109), "blank line at the foot"),
        (statement(indent=3), "grid"),
        (make_pdf(typed(67, 700, "no sample")), '"Sample Input"'),
        (make_pdf(*[[]] * 21), "over 20 pages"),
        (b"%PDF-1.4 and no more", "damaged"),
        ("Sample Input\n1\n", '"Sample Output"'),
        ("Sample Input\n\nSample Output\n2", "is empty"),
        ("Sample Input\n1\nSample Output\n2\nNote: it is 2", "may end before 'Note"),
        ("Sample Input".encode("utf-16"), "UTF-16"),
    ],
    ids=lambda value: value if len(value) < 30 and isinstance(value, str) else "",
)
def test_what_is_not_certain_is_refused_and_leaves_the_empty_files(kit, content, why):
    status, _, errors = kit.command("new", "uva1", "--page", kit.write("page", content))
    assert (status, samples(kit, "uva1")) == (2, {"sample.in": "", "sample.out": ""})
    assert why in errors


def test_a_page_has_a_limit_on_its_size(kit, monkeypatch):
    monkeypatch.setattr(page, "MAX_PAGE_MB", 0)
    assert "over the limit" in kit.command("new", "p", "--page", kit.write("page", "x"))[2]


def test_text_fills_in_empty_samples_and_overwrites_nothing(kit):
    kit.command("new", "p")
    text = "\ufeffInput\r\nA list.\r\nSample Input\r\n\r\n 1\r\n\r\n2 \r\n\r\nSample Output\r\n{}"
    for answer in (3, 4):
        kit.type(text.format(answer))
        assert kit.command("new", "p", "--page", "-")[0] == 0
        assert samples(kit, "p") == {"sample.in": " 1\n\n2 \n", "sample.out": "3\n"}


@pytest.mark.parametrize(
    "text",
    [
        "Description\nInput: a list.\nExample\nExample 1:\n\nInput: a = [1,\n2], k = 1\n"
        "Output:\n\n[2,3]\nExplanation: add 1.\n"
        "Example 2:\nInput: [], 0\nOutput: []\nChallenge\nO(1) space\n57",
        "描述\n### 样例\n**样例 1:**\n```\n输入\uff1a[1,2], 1\n输出\uff1a[2,3]\n解析\uff1a加一\n"
        "```\n**样例 2:**\n```\n输入: [], 0\n输出: []\n```\n### 挑战\n快",
    ],
    ids=["English", "Chinese"],
)
def test_a_whole_lintcode_page_gives_a_case_for_each_example(kit, text):
    kit.type(text)
    assert kit.command("new", "p", kit.write("t.py", TEMPLATE), "--page", "-")[0] == 0
    (problem,) = kit.json("run", "p")["problems"]
    assert (problem["verdict"], len(problem["cases"])) == ("AC", 2)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("Given [1,2], return 3.", "no example"),
        ("Input: [1], 1\nOutput: [2]\nInput: any list\nOutput: [3]", "in example 2, expected"),
        ("Input: put(1)\nOutput: null\nInput: get()\nOutput: 1", "may share the instance"),
    ],
)
def test_a_lintcode_page_that_is_not_certain_is_refused(kit, text, why):
    kit.type(text)
    assert why in kit.command("new", "p", kit.write("t.py", TEMPLATE), "--page", "-")[2]


@pytest.mark.parametrize(
    ("name", "url"),
    [
        ("uva673", "https://onlinejudge.org/external/6/673.pdf"),
        ("UVa-10189-mines", "https://onlinejudge.org/external/101/10189.pdf"),
        ("lintcode57", "https://www.lintcode.com/problem/57/"),
        ("hdu6171", ""),
    ],
)
def test_the_url_comes_from_the_id(kit, name, url):
    kit.command("new", name)
    assert tomllib.loads((kit.root / f"fixtures/{name}/problem.toml").read_text())["url"] == url


def test_a_lintcode_page_with_no_template_creates_nothing(kit):
    assert "TEMPLATE" in kit.command("new", "lintcode1", "--page", "-")[2]
    assert not list(kit.root.iterdir())


def test_a_pe_that_is_only_a_closing_blank_line_says_so(kit):
    kit.problem("print(3); print()", 'judge = "uva"')
    case = kit.case()
    assert (case["verdict"], "no page can show one" in case["message"]) == ("PE", True)
