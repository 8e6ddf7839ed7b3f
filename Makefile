# `make run` plays the game; `make help` lists the rest. Only Go and make are
# needed: the checks fetch their own tools.

PREFIX ?= $(HOME)/public_html

SITE := go run ./cmd/site
# Browser tests compile the engine themselves, which Go's test cache cannot see.
BROWSER_TEST = CHROME="$$(.ci/need chrome)" && export CHROME && go test -count=1

.PHONY: help run site install dist test screenshots stress clean

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z]+:.*## / { printf "  make %-12s %s\n", $$1, $$2 }' Makefile

run: ## Build the site and serve it on loopback; PORT= picks the port
	@$(SITE) -quick serve "$(PORT)"

site: ## Write the site to dist/Project2
	@rm -rf dist/Project2
	@$(SITE) install dist

install: ## Write the site to PREFIX/Project2; PREFIX defaults to ~/public_html
	@$(SITE) install "$(PREFIX)"

dist: ## Write dist/Project2.zip
	@$(SITE) zip dist

test: ## Run every test, those in Chromium included
	@$(BROWSER_TEST) -timeout 30m ./...

screenshots: ## Retake the pictures in the docs
	@$(BROWSER_TEST) -tags screenshots -run Screenshots ./internal/e2e

stress: ## Press random controls for a long time
	@$(BROWSER_TEST) -tags stress -run LongStress -timeout 2h ./internal/e2e

clean: ## Remove all that make has written or fetched
	rm -rf build dist
