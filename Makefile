PYTHON ?= python3
BIN := .venv/bin
BUILTIN := src/pursuant/rulebooks/builtin
LEARN = $(BIN)/pursuant learn --from-scratch -r $(BUILTIN)/$(1)/$(1).yaml

.PHONY: demo test lint weights adapter reference

# Audits an example agreement with four planted gaps.
demo: .venv/product
	$(BIN)/pursuant audit examples/dpa.md -r gdpr-dpa
	mkdir -p build
	$(BIN)/pursuant audit examples/dpa.md -r gdpr-dpa -o build/demo.html

test: .venv/dev
	$(BIN)/pytest -rs --numprocesses auto

lint: .venv/dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Rebuilds all shipped weights. DATA is the folder of labelled data: see docs/accuracy.md.
weights: .venv/product
	$(if $(DATA),,$(error Name the folder of labelled data: make weights DATA=...))
	$(call LEARN,nda) $(DATA)/documents/contractnli
	$(call LEARN,unfair-terms) $(DATA)/documents/claudette $(DATA)/documents/claudette-rationales
	$(call LEARN,gdpr-notice) --thresholds-only $(DATA)/documents/gdpr200
	$(call LEARN,gdpr-dpa) --thresholds-only $(DATA)/documents/dpa
	$(call LEARN,ccpa-notice) --thresholds-only $(DATA)/documents/c3pa
	$(call LEARN,esrs)
	$(call LEARN,esrs-2026)
	$(call LEARN,hipaa-baa)
	$(call LEARN,ccpa-contract)
	$(call LEARN,dora-contract)
	$(call LEARN,nis2-policies)
	$(call LEARN,saas)
	$(BIN)/python scripts/learn_general.py $(DATA)
	$(BIN)/python benchmarks/graphcompliance/build.py $(DATA)

# Retrains both adapters, and carries on where it was stopped. It needs the torch extra: see docs/model.md.
adapter: .venv/product
	$(if $(DATA),,$(error Name the folder of labelled data: make adapter DATA=...))
	$(BIN)/python -m benchmarks.pair_model.pairs $(DATA) build/pair_model
	$(BIN)/python -m benchmarks.pair_model.train build/pair_model
	$(BIN)/python -m benchmarks.pair_model.train_retriever $(DATA) build/pair_model
	cp build/pair_model/adapter.npz src/pursuant/scoring/pair/
	cp build/pair_model/retriever.npz src/pursuant/models/
	$(BIN)/python -m benchmarks.audit.calibrate $(DATA)
	$(BIN)/python benchmarks/graphcompliance/calibrate.py

reference: .venv/product
	$(BIN)/python scripts/command_reference.py > docs/commands.md

$(BIN)/uv:
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet uv

.venv/product: pyproject.toml | $(BIN)/uv
	$(BIN)/uv pip install --quiet --python .venv --editable .
	touch $@

.venv/dev: pyproject.toml | $(BIN)/uv
	$(BIN)/uv pip install --quiet --python .venv --editable '.[dev]'
	touch $@
