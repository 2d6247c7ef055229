# Arguments: make judge PROBLEM=uva10181 FILE=mine.py ARGS="--time-limit 1"
PYTHON ?= python3
BIN := .venv/bin
KIT := $(BIN)/python -m judge_io
CHOICE = $(PROBLEM) $(if $(FILE),"$(FILE)") $(ARGS)
PYTEST := $(BIN)/python -m pytest -q
# The plugin adds the three checks of each submission. Other plugins would only slow the start.
SUBMISSION_TESTS := -q -s --disable-plugin-autoload -p timeout -p tests.make_test -m "not bundled" \
  -o pythonpath=. tests/solutions/*/test_pasting.py tests/fixtures/test_wrong.py
# Or a random.py of the user's in this folder would hide the standard module.
export PYTHONSAFEPATH := 1

# A target refuses a variable that it would ignore.
only_for = $(if $(filter command,$(origin $1)),$(foreach goal,$(filter-out $2,$(MAKECMDGOALS)),\
  $(error make $(goal) takes no $1)))
$(foreach name,PROBLEM FILE,$(call only_for,$(name),watch test new judge show stress copy bench))
$(foreach name,PAGE METHOD,$(call only_for,$(name),new))

.DEFAULT_GOAL := help
.PHONY: help watch judge test test-all stress bench show copy new judge-3.5 prove weights lint
.PRECIOUS: .venv/has-%
.SILENT:

help:
	awk -F ':.*## ' '/^##@ / { print substr($$0, 5) } \
	  /^[a-z0-9.-]+:.*## / { printf "  make %-10s %s\n", $$1, $$2 }' Makefile

##@ Every day:

watch: .venv/has-kit ## check each problem as it is saved, or only [PROBLEM=ID] [FILE=PATH]
	$(KIT) watch $(CHOICE)

test: .venv/has-test ## say whether each submission is ready to submit, or only [PROBLEM=ID] [FILE=PATH]
	$(PYTEST) $(SUBMISSION_TESTS) $(if $(PROBLEM),--problem="$(PROBLEM)") \
	  $(if $(FILE),--file="$(FILE)") $(ARGS) 2>&1

new: .venv/has-kit ## start a problem: PROBLEM=ID [PAGE=PDF, text or -] [FILE=TEMPLATE] [METHOD=NAME]
	$(KIT) new $(CHOICE) $(if $(METHOD),--method $(METHOD)) $(if $(PAGE),--page "$(PAGE)")

judge: .venv/has-kit ## judge every submission on its cases, or [PROBLEM=ID] [FILE=PATH]
	$(KIT) run $(CHOICE)

show: .venv/has-kit ## run a case and show all its output: PROBLEM=ID [FILE=PATH]
	$(KIT) show $(CHOICE)

stress: .venv/has-kit ## find a small failing input: PROBLEM=ID [FILE=PATH]
	$(KIT) stress $(CHOICE)

copy: .venv/has-kit ## judge, then copy to the clipboard: PROBLEM=ID [FILE=PATH]
	$(KIT) copy $(CHOICE)

bench: .venv/has-kit ## race PROBLEM=ID against its references; with none, measure the docs' figures
	$(KIT) bench $(CHOICE) $(if $(PROBLEM)$(FILE),,&& $(BIN)/python -m tests.benchmarks.figures)

##@ For changing the kit:

test-all: .venv/has-test ## the kit's own tests
	$(PYTEST) -n 3 --dist worksteal $(ARGS)

lint: .venv/has-lint ## ruff on everything, strict mypy on the source
	$(BIN)/python -m ruff check .
	$(BIN)/python -m ruff format --check .
	$(BIN)/python -m mypy

judge-3.5: .venv/has-kit ## judge on CPython 3.5.1: PYTHON35=EXE [SLOWDOWN=N if emulated]
	$(BIN)/python -m tests.old_python "$(or $(PYTHON35),python3.5)" $(or $(SLOWDOWN),1)

prove: .venv/has-kit ## check both submissions on millions of boards (needs g++, about 20 min)
	$(BIN)/python -m tests.proof $(ARGS)

weights: .venv/has-train ## train the UVa submission's weights again (needs g++, about 25 min)
	$(BIN)/python -m solutions.training.train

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
