"""A kit that the third release's `new` and `stress` wrote, less its comments."""

from tests.stored_kits.promise import Promise

FILES = {
    "fixtures/above/cases/sample.in": "{1,2}, 2\n",
    "fixtures/above/cases/sample.out": "1\n",
    "fixtures/above/cases/stress-0.in": "{2,1,#,0}\n0\n",
    "fixtures/above/cases/stress-0.out": "{1,0}\n",
    "fixtures/above/problem.toml": """
        title = "above"
        url = ""
        judge = "lintcode"
        class = "Solution"
        method = "above"
        signatures = ["above(root: ParentTreeNode, node: ParentTreeNode) -> ParentTreeNode"]
        helpers = ["ParentTreeNode"]
    """,
    "fixtures/above/rules.py": """
        def generate(rng):
            n = rng.size(1, 50)
            return rng.binary_tree(range(n)), rng.number(0, n - 1)
    """,
    "fixtures/groups/cases/sample.in": "[1,2,3]\n",
    "fixtures/groups/cases/sample.out": "[[2],[3,1]]\n",
    "fixtures/groups/cases/stress-3.in": "[1,1]\n",
    "fixtures/groups/cases/stress-3.out": "[[1,1],[]]\n",
    "fixtures/groups/problem.toml": """
        title = "groups"
        url = ""
        judge = "lintcode"
        class = "Solution"
        method = "groups"
        signatures = ["groups(a: list) -> list"]
        any_order = "deep"
    """,
    "fixtures/groups/rules.py": """
        def generate(rng):
            return (rng.numbers(rng.size(1, 50), 0, 9),)
    """,
    "fixtures/height/cases/sample.in": "{1,2}\n",
    "fixtures/height/cases/sample.out": "2\n",
    "fixtures/height/cases/stress-0.in": "{1,0}\n",
    "fixtures/height/cases/stress-0.out": "2\n",
    "fixtures/height/problem.toml": """
        title = "height"
        url = ""
        judge = "lintcode"
        class = "Solution"
        method = "height"
        signatures = ["height(root: TreeNode) -> int"]
        helpers = ["TreeNode"]
    """,
    "fixtures/height/rules.py": """
        def generate(rng):
            return (rng.binary_tree(range(rng.size(1, 50))),)
    """,
    "fixtures/store/cases/sample.in": "put(1, 5)\nget(1)\n",
    "fixtures/store/cases/sample.out": "[5]\n",
    "fixtures/store/cases/stress-0.in": "put(1, 7)\nget(1)\nget(2)\n",
    "fixtures/store/cases/stress-0.out": "[null,7,null]\n",
    "fixtures/store/problem.toml": """
        title = "store"
        url = ""
        judge = "lintcode"
        class = "Store"
        signatures = ["__init__()", "put(key, value)", "get(key)"]
    """,
    "fixtures/store/rules.py": """
        def generate(rng):
            return f"put({rng.number(1, 2)}, 7)", "get(1)", "get(2)"
    """,
    "fixtures/uva2/cases/sample.in": "2\n1 2\n",
    "fixtures/uva2/cases/sample.out": "1\n",
    "fixtures/uva2/cases/stress-1.in": "2\n2 1\n",
    "fixtures/uva2/cases/stress-1.out": "1\n",
    "fixtures/uva2/problem.toml": """
        title = "uva2"
        url = ""
        judge = "uva"
    """,
    "fixtures/uva2/rules.py": """
        def generate(rng):
            n = rng.size(2, 50)
            return n, rng.tree(n)
    """,
    "solutions/above.py": """
        from lintcode import ParentTreeNode
        class Solution:
            def above(self, root: ParentTreeNode, node: ParentTreeNode) -> ParentTreeNode:
                return node.parent
    """,
    "solutions/groups.py": """
        class Solution:
            def groups(self, a: list) -> list:
                return [[n for n in a if n % 2], [n for n in a if n % 2 == 0]]
    """,
    "solutions/height.py": """
        from lintcode import TreeNode
        class Solution:
            def height(self, root: TreeNode) -> int:
                return 1 + max(self.height(root.left), self.height(root.right)) if root else 0
    """,
    "solutions/store.py": """
        class Store:
            def __init__(self):
                self.items = {}
            def put(self, key, value):
                self.items[key] = value
            def get(self, key):
                return self.items.get(key)
    """,
    "solutions/uva2.cpp": r"""
        #include <cstdio>
        int main() {
            int n, u, v, degree = 0;
            scanf("%d", &n);
            while (scanf("%d %d", &u, &v) == 2) degree += u == 1 || v == 1;
            printf("%d\n", degree);
        }
    """,
    "solutions/uva2.py": """
        import sys


        def main() -> None:
            tokens = sys.stdin.read().split()
            raise NotImplementedError("print the answer to " + " ".join(tokens[:10]))


        if __name__ == "__main__":
            main()
    """,
}
SEEDS = {"above": 0, "groups": 3, "height": 0, "store": 0, "uva2": 1}
CASES = {name: ["sample", f"stress-{seed}"] for name, seed in SEEDS.items()}
FAULTS = {
    "height.py": ("max(", "min("),
    "groups.py": ("in a if n % 2]", "in set(a) if n % 2]"),
    "above.py": ("node.parent", "node.parent and root"),
    "store.py": ("items.get(key)", "items.get(1)"),
    "uva2.cpp": (" || v == 1", ""),
}


def promises_for(file, fault):
    """The saved case catches the fault, and so does its seed, with the solution as reference."""
    name, suffix = file.split(".")
    source, seed = FILES[f"solutions/{file}"].replace(*fault), SEEDS[name]
    yield Promise(f"run {name} mine.{suffix} --input stress-{seed}", "WA", source)
    options = f"--reference solutions/{file} --seed {seed} --count 1"
    yield Promise(f"stress {name} mine.{suffix} {options}", "WA", source)


PROMISES = [each for file, fault in FAULTS.items() for each in promises_for(file, fault)]
