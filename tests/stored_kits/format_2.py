"""A kit that the second release's `new` and `stress` wrote, less its comments."""

from tests.stored_kits.promise import Promise

FILES = {
    "fixtures/inplace/cases/sample.in": "Input: [3,1,2]\n",
    "fixtures/inplace/cases/sample.out": "Output: [1,2,3]\n",
    "fixtures/inplace/cases/stress-1.in": "[5, 4]\n",
    "fixtures/inplace/cases/stress-1.out": "[4,5]\n",
    "fixtures/inplace/problem.toml": """
        title = "inplace"
        url = ""
        judge = "lintcode"
        class = "Solution"
        method = "sortIntegers"
        signatures = ["sortIntegers(A)"]
        in_place = true
    """,
    "fixtures/lca/cases/sample.in": "Input: {4,3,7,#,#,5,6}, 5\nOutput: 7\n",
    "fixtures/lca/cases/sample.out": "",
    "fixtures/lca/cases/stress-1.in": "{1,2,3,4}\n4\n",
    "fixtures/lca/cases/stress-1.out": "{2,4}\n",
    "fixtures/lca/problem.toml": """
        title = "lca"
        url = ""
        judge = "lintcode"
        class = "Solution"
        method = "parentOf"
        signatures = ["parentOf(root: TreeNode, A: TreeNode) -> TreeNode"]
        helpers = ["TreeNode"]
    """,
    "fixtures/mean/cases/sample.in": "[1,2,2]\n",
    "fixtures/mean/cases/sample.out": "1.66667\n",
    "fixtures/mean/cases/stress-1.in": "[1, 3]\n",
    "fixtures/mean/cases/stress-1.out": "2.0\n",
    "fixtures/mean/problem.toml": """
        title = "mean"
        url = ""
        judge = "lintcode"
        class = "Solution"
        method = "mean"
        signatures = ["mean(A) -> object"]
    """,
    "fixtures/store/cases/sample.in": "Store(1)\npush(2)\ntop()\n",
    "fixtures/store/cases/sample.out": "[2]\n",
    "fixtures/store/cases/stress-1.in": "Store(3)\nall()\n",
    "fixtures/store/cases/stress-1.out": "[[3]]\n",
    "fixtures/store/problem.toml": """
        title = "store"
        url = ""
        judge = "lintcode"
        class = "Store"
        signatures = ["__init__(start)", "push(item)", "top()", "all()"]
    """,
    "fixtures/uva1/cases/sample.in": "9\n",
    "fixtures/uva1/cases/sample.out": "x\n",
    "fixtures/uva1/cases/stress-1.in": "2\n",
    "fixtures/uva1/cases/stress-1.out": "",
    "fixtures/uva1/problem.toml": """
        title = "uva1"
        url = ""
        judge = "uva"
    """,
    "solutions/inplace.py": '''
        class Solution:
            """
            @param A: an integer array
            @return: nothing
            """
            def sortIntegers(self, A):
                A.sort()
    ''',
    "solutions/lca.py": '''
        """
        Definition of TreeNode:
        """
        class Solution:
            """
            @param root: The root of the binary tree.
            @param A: A TreeNode in the tree.
            @return: the node that is the parent of A
            """
            def parentOf(self, root, A):
                if root and A in (root.left, root.right):
                    return root
                return root and (self.parentOf(root.left, A) or self.parentOf(root.right, A))
    ''',
    "solutions/mean.py": '''
        class Solution:
            """
            @param A: an array
            @return: the mean
            """
            def mean(self, A):
                return sum(A) / len(A)
    ''',
    "solutions/store.py": """
        class Store:
            def __init__(self, start):
                self.items = [start]

            def push(self, item):
                self.items.append(item)

            def top(self):
                return self.items[-1]

            def all(self):
                return self.items
    """,
    "solutions/uva1.py": 'print(end="x\\n" * (int(input()) > 5))\n',
}
CASES = {name: ["sample", "stress-1"] for name in ("inplace", "lca", "mean", "store", "uva1")}
FAULTS = {
    "lca": ("return root\n", "return A\n"),
    "store": ("return self.items\n", "return []\n"),
    "inplace": ("A.sort()", "return sorted(A)"),
    "mean": ("sum", "max"),
    "uva1": ("> 5", "> 1"),
}
PROMISES = [
    Promise(
        f"run {name} mine.py --input stress-1", "WA", FILES[f"solutions/{name}.py"].replace(*fault)
    )
    for name, fault in FAULTS.items()
]
