"""Problems whose solutions are a class, as on LintCode."""
