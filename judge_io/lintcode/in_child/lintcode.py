"""LintCode's helper classes. A solution has them in scope, and may import them from `lintcode`."""


class ListNode:
    def __init__(self, val: object, next: object = None) -> None:
        self.val, self.next = val, next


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
        self.start, self.end = start, end


class Point:
    def __init__(self, a: object = 0, b: object = 0) -> None:
        self.x, self.y = a, b


class UndirectedGraphNode:
    def __init__(self, x: object) -> None:
        self.label = x
        self.neighbors = []  # type: list[object]


class DirectedGraphNode:
    def __init__(self, x: object) -> None:
        self.label = x
        self.neighbors = []  # type: list[object]
