"""LintCode's kinds of problem, whose solutions are a class: a method, or a design."""
