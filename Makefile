# Arguments: make judge PROBLEM=uva10181 FILE=mine.py ARGS="--time-limit 1"
PYTHON ?= python3
BIN := .venv/bin
KIT := $(BIN)/python -m judge_io
CHOICE = $(PROBLEM) $(if $(FILE),"$(FILE)") $(ARGS)
ONE_PROBLEM = --problem "$(PROBLEM)" tests/test_cases.py tests/solutions
# Or a random.py of the user's in this folder would hide the standard module.
export PYTHONSAFEPATH := 1

.DEFAULT_GOAL := help
.PHONY: help judge test stress bench show copy new judge-3.5 prove weights lint
.PRECIOUS: .venv/has-%
.SILENT:

help: ## list the targets
	awk -F ':.*## ' '/^[a-z0-9.-]+:.*## / { printf "  make %-10s %s\n", $$1, $$2 }' Makefile

judge: .venv/has-kit ## judge both submissions, or [PROBLEM=ID] [FILE=PATH]
	$(KIT) run $(CHOICE)

test: .venv/has-test ## run every test, or those of PROBLEM=ID, and say what is ready to submit
	$(BIN)/python -m pytest -q $(if $(PROBLEM),$(ONE_PROBLEM),-n 3 --dist worksteal) $(ARGS)

stress: .venv/has-kit ## find a small failing input: PROBLEM=ID [FILE=PATH]
	$(KIT) stress $(CHOICE)

bench: .venv/has-kit ## race the submissions; with no PROBLEM, measure the docs' figures too
	$(KIT) bench $(CHOICE) $(if $(PROBLEM),,&& $(BIN)/python -m tests.benchmarks.figures)

show: .venv/has-kit ## run a case and show all its output: PROBLEM=ID [FILE=PATH]
	$(KIT) show $(CHOICE)

copy: .venv/has-kit ## judge, then copy to the clipboard: PROBLEM=ID [FILE=PATH]
	$(KIT) copy $(CHOICE)

new: .venv/has-kit ## start a problem: PROBLEM=ID [FILE=TEMPLATE] [METHOD=NAME]
	$(KIT) new $(CHOICE) $(if $(METHOD),--method $(METHOD))

judge-3.5: .venv/has-kit ## judge on CPython 3.5.1: PYTHON35=EXE [SLOWDOWN=N if emulated]
	$(BIN)/python -m tests.old_python "$(or $(PYTHON35),python3.5)" $(or $(SLOWDOWN),1)

prove: .venv/has-kit ## check both submissions on millions of boards (needs g++, about 20 min)
	$(BIN)/python -m tests.proof $(ARGS)

weights: .venv/has-train ## train the UVa submission's weights again (needs g++, about 25 min)
	$(BIN)/python -m solutions.training.train

lint: .venv/has-lint ## ruff on everything, strict mypy on the source
	$(BIN)/python -m ruff check .
	$(BIN)/python -m ruff format --check .
	$(BIN)/python -m mypy

# Set-up talks on stderr, so that `make copy > file` holds the source alone.
.venv/has-kit: pyproject.toml
	"$(PYTHON)" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || { \
	  echo "judge-io needs Python 3.11 or later, and $(PYTHON) is older or missing." \
	       "Name one: make PYTHON=python3.11 $(MAKECMDGOALS)" >&2; exit 2; }
	echo "Setting up .venv ..." >&2
	"$(PYTHON)" -m venv .venv >&2
	$(BIN)/python -m pip install -q --disable-pip-version-check -e . >&2
	touch $@

.venv/has-%: .venv/has-kit
	echo "Installing the $* tools ..." >&2
	$(BIN)/python -m pip install -q --disable-pip-version-check -e '.[$*]' >&2
	touch $@
