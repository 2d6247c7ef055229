"""LintCode's helper classes. A solution has them in scope, and may import them from `lintcode`."""


class ListNode:
    def __init__(self, val: object, next: object = None) -> None:
        self.val = val
        self.next = next


class TreeNode:
    def __init__(self, val: object) -> None:
        self.val = val
        self.left = self.right = None


class ParentTreeNode:
    def __init__(self, val: object) -> None:
        self.val = val
        self.parent = self.left = self.right = None


class Interval:
    def __init__(self, start: object, end: object) -> None:
        self.start = start
        self.end = end


class Point:
    """The newer template names its parameters x and y, and the older one a and b."""

    def __init__(self, x: object = 0, y: object = 0, *, a: object = None, b: object = None) -> None:
        self.x = x if a is None else a
        self.y = y if b is None else b


class UndirectedGraphNode:
    def __init__(self, x: object) -> None:
        self.label = x
        self.neighbors = []  # type: list[object]


class DirectedGraphNode:
    def __init__(self, x: object) -> None:
        self.label = x
        self.neighbors = []  # type: list[object]
