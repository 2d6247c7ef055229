"""`new --page`: a sample is cut out exactly, or not at all."""

import tomllib

import pytest

from judge_io.problems import page

HEADING, TYPEWRITER = "Helvetica-Bold", "CMTT10"
PAIR = "Sample Input\n1\nSample Output\n2\n"
TEMPLATE = "class Solution:\n def f(self, a, k): return [n + k for n in a]"


def make_pdf(*pages, width=595, column=5.727):
    """Each page is a list of (font, x, y, text). Spaces are left as gaps, as TeX leaves them."""
    widths = f"/FirstChar 32/LastChar 126/Widths[{'525 ' * 95}]"
    quotes = "/Encoding<</Differences[39/quoteright 96/quoteleft]>>"  # as in TeX's fonts
    fonts = "".join(
        f"/{name}<</Type/Font/Subtype/Type1/BaseFont/{name}{widths}{quotes}>>"
        for name in (HEADING, TYPEWRITER)
    )
    kids = " ".join(f"{3 + 2 * at} 0 R" for at in range(len(pages)))
    objects = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>"]
    for lines in pages:
        stream = "".join(
            f"BT /{font} {column / 0.525} Tf {x + column * at} {y} Td ({letter}) Tj ET\n"
            for font, x, y, text in lines
            for at, letter in enumerate(text)
            if letter != " "
        )
        box = f"/MediaBox[0 0 {width} 842]/Resources<</Font<<{fonts}>>>>"
        objects.append(f"<</Type/Page/Parent 2 0 R{box}/Contents {len(objects) + 2} 0 R>>")
        objects.append(f"<</Length {len(stream)}>>stream\n{stream}endstream")
    body = "".join(f"{at} 0 obj {each} endobj\n" for at, each in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer<</Root 1 0 R>>\n%%EOF".encode()


def typed(x, y, *lines, font=TYPEWRITER, height=13.55):
    return [(font, x, y - height * at, line) for at, line in enumerate(lines)]


def statement(font=TYPEWRITER, last_y=95.4, indent=0):
    """The input runs over a page break, after which the margin differs."""
    first = [(HEADING, 67, last_y + 47.1, "Sample Input")]
    first += typed(67, last_y + 27.1, "2", "", " a  b", font=font)
    second = [(HEADING, 52, 810.2, "Universidad de Valladolid OJ: 1"), *typed(52, 771.9, "c", "")]
    second += [(HEADING, 52, 730.4, "Sample Output"), *typed(52 + indent, 710.4, "  x", "", "y")]
    return make_pdf(first, second)


def tall_statement(*output, headings=("Sample Input", "Sample Output"), after=()):
    """UVa's other layout: one page, narrower than A4, in smaller type."""
    rows = [(HEADING, 14.2, 500, headings[0]), (HEADING, 14.2, 417.8, headings[1]), *after]
    rows += typed(14.2, 481.6, "2", "", " a" + " " * 30 + "b", "", height=11.955)
    rows += typed(14.2, 399.4, *output, height=11.955)
    return make_pdf(rows, width=473.39, column=5.2303)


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
    "headings", [("Sample Input", "Sample Output"), ("Sample input", "Sample output")]
)
def test_a_tall_pdfs_sample_keeps_its_blank_lines_spaces_and_apostrophes(kit, headings):
    pdf = kit.write("p1.pdf", tall_statement("  can't", "", "y", headings=headings))
    assert kit.command("new", "uva1", "--page", pdf)[0] == 0
    assert samples(kit, "uva1") == {
        "sample.in": f"2\n\n a{' ' * 30}b\n\n",
        "sample.out": "  can't\n\ny\n",
    }


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (statement(font=HEADING), "typewriter font"),
        (statement(last_y=109), "blank line at the foot"),
        (statement(indent=3), "grid"),
        (tall_statement("1", after=[(HEADING, 14.2, 365.5, "Note: lines wrap")]), "typewriter"),
        (tall_statement("`quoted'"), "plain text"),
        (make_pdf(typed(67, 700, "no sample")), '"Sample Input"'),
        (make_pdf(*[[]] * 21), "over 20 pages"),
        (b"%PDF-1.4 and no more", "damaged"),
        ("Sample Input\n1\n", '"Sample Output"'),
        ("Sample Input\n\nSample Output\n2", "is empty"),
        ("Add.\nSample Input\n1\nSample Output\n2\nJo Setter", "starts before the sample"),
        ("Sample Input: 5\n1\nSample Output\n2", "a heading's line"),
        ("Sample Input: 5\n1\nSample Output: 5\n2", "a heading's line"),
        ("Sample Input 5\n1\nSample Output\n2", "a heading's line"),
        ("Sample Input 1 2\n1\nSample Output 1 2\n2", "a heading's line"),
        ("Sample Input 1Copy\n1\nSample Output 1Copy\n2", "a heading's line"),
        (PAIR + "Sample Input: 5\nSample Output: 6", "a heading's line"),
        ("Sample Input\nCopy\n1\nSample Output\n2", "'Copy' may be data"),
        ("Sample Input\n1\n复制\nSample Output\n2", "may be data"),
        ("Sample Input\n1\nSample Output\n```\n2\n```\nIt is 2", "'```' may be data"),
        (PAIR + "Note: it is 2", "'Note: it is 2' may be data"),
        (PAIR + "Sample 2\n3\n4", "'Sample 2' may be data"),
        (PAIR + "Explanation\n1 + 1\n" + PAIR, "'Explanation' may be data"),
        (PAIR + "\n1 + 1 = 2\n" + PAIR, "'1 + 1 = 2' may be data"),
        (PAIR + "We add one.\n" + PAIR, "'We add one.' may be data"),
        ("Sample Input".encode("utf-16"), "UTF-16"),
    ],
    ids=lambda value: value if len(value) < 30 and isinstance(value, str) else "",
)
def test_what_is_not_certain_is_refused_and_leaves_the_empty_files(kit, content, why):
    status, _, errors = kit.command("new", "uva1", "--page", kit.write("page", content))
    assert (status, samples(kit, "uva1")) == (2, {"sample.in": "", "sample.out": ""})
    assert why in errors
    assert '`--page -` to paste the text from "Sample Input" to the end' in errors


def test_a_page_has_a_limit_on_its_size(kit, monkeypatch):
    monkeypatch.setattr(page, "MAX_PAGE_MB", 0)
    assert "over the limit" in kit.command("new", "p", "--page", kit.write("page", "x"))[2]


def test_text_fills_in_empty_samples_and_overwrites_nothing(kit):
    kit.command("new", "p")
    text = "\ufeff\r\nSample Input\r\n\r\n 1\r\n\r\n2 \r\n\r\nSample Output\r\n{}"
    for answer in (3, 4):
        kit.type(text.format(answer))
        assert kit.command("new", "p", "--page", "-")[0] == 0
        assert samples(kit, "p") == {"sample.in": " 1\n\n2 \n", "sample.out": "3\n"}


@pytest.mark.parametrize(
    "form",
    ["Sample {} {}\n{}", "Sample {} #{}:\n\n{}\n", "### **Sample {} {}**\n```text\n{}```\n"],
    ids=["plain", "with a colon", "Markdown"],
)
def test_numbered_headings_give_a_case_each(kit, form):
    parts = [
        ("Input", 1, "copy a b\n"),
        ("Output", 1, "Case 1: 2\nCase 2: 3\n"),
        ("Input", 2, "4\n"),
        ("Output", 2, "No.\n\nNo, it is not.\n"),
    ]
    kit.type("".join(form.format(*part) for part in parts))
    assert kit.command("new", "p", "--page", "-")[0] == 0
    names = ["sample.in", "sample.out", "sample-2.in", "sample-2.out"]
    assert samples(kit, "p") == dict(zip(names, [data for _, _, data in parts], strict=True))


def test_the_request_for_a_paste_says_what_to_select(kit, monkeypatch):
    kit.type(PAIR)
    monkeypatch.setattr("sys.stdin.isatty", lambda: True)
    errors = kit.command("new", "p", "--page", "-")[2]
    assert 'Paste the text from "Sample Input" to the end of the sample\'s output' in errors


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
        ("Input: any list\nOutput: [3]", "Left out 'any list': expected"),
        ("Input: put(1)\nOutput: null\nInput: get()\nOutput: 1", "may share the instance"),
    ],
)
def test_a_lintcode_page_that_is_not_certain_is_refused(kit, text, why):
    kit.type(text)
    status, _, errors = kit.command("new", "p", kit.write("t.py", TEMPLATE), "--page", "-")
    assert (status, why in errors) == (2, True)


def test_an_example_before_the_first_heading_is_kept(kit):
    kit.type("Add.\nInput: [1], 1\nOutput: [2]\nExample 2:\nInput: [], 0\nOutput: []")
    errors = kit.command("new", "p", kit.write("t.py", TEMPLATE), "--page", "-")[2]
    found = samples(kit, "p")
    assert (found["sample.in"], found["sample-2.in"]) == ("[1], 1\n", "[], 0\n")
    assert "Left out" not in errors


@pytest.mark.parametrize(
    ("example", "warning"),
    [
        ("Input: [7]\nOutput: [0, 2] or [1, 3]\n", "'[7]': expected one answer"),
        ("Input: [7]\nOutput: [0, 2]\nor\n[1, 3]\n", "'[7]': expected one answer"),
        ("Input: [7]\nOutput:\n", "'[7]': expected a value"),
        ("Input: [7]\n", "'[7]': no \"Output:\" follows it"),
        ("Example:\nGiven [7], return 8.\n", "'Given [7], return 8.'"),
        ("Note:\nInput is [7]\nOutput is 8\n", "looks like another example"),
        ("Input: [1], 1\nOutput: [2]\nInput is [7]\nOutput is 8\n", "looks like another example"),
    ],
)
@pytest.mark.parametrize("is_first", [True, False])
def test_an_unreadable_example_is_named_and_the_others_are_kept(kit, example, warning, is_first):
    readable = "Example 1:\nInput: [1], 1\nOutput: [2]\n"
    kit.type(example + readable if is_first else readable + example)
    status, _, errors = kit.command("new", "p", kit.write("t.py", TEMPLATE), "--page", "-")
    assert (status, samples(kit, "p")) == (0, {"sample.in": "[1], 1\n", "sample.out": "[2]\n"})
    assert (errors.count("Left out"), warning in errors) == (1, True)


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


@pytest.mark.parametrize(
    ("ending", "is_taken"),
    [
        ("\nA. Setter\n2004-12-02\n", False),
        ("\n \n(A Contest, set by a Setter)\n", False),
        ("\nCase 2: no way\n", True),
        ("\nimpossible\n", True),
    ],
)
def test_new_words_after_a_gap_at_the_end_of_a_paste_may_be_a_footer(kit, ending, is_taken):
    page = kit.write("page.txt", f"Sample Input\n1\nSample Output\nCase 1: 5\n{ending}")
    status = kit.command("new", "uva1", "--page", page)[0]
    stored = (kit.root / "fixtures/uva1/cases/sample.out").read_text()
    assert (status, stored) == ((0, f"Case 1: 5\n{ending}") if is_taken else (2, ""))
