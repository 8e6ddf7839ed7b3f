version: "2"

run:
  build-tags: [audit, bench, screenshots, stress]

linters:
  default: standard # errcheck, govet, ineffassign, staticcheck and unused
  enable:
    - bodyclose
    - copyloopvar
    - errorlint
    - gocritic
    - intrange
    - lll
    - makezero
    - modernize
    - nilerr
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usestdlibvars
    - wastedassign
  settings:
    gocritic:
      disabled-checks: [argOrder, ifElseChain] # A guess, and a matter of taste.
    lll:
      line-length: 120
      tab-width: 1
    modernize:
      disable: [stringsbuilder] # += reads better for a few short strings.
    staticcheck:
      checks: [all, -QF*] # Quick fixes are for editors.
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    presets: [std-error-handling] # Close, Remove and printing.
    rules:
      - path: _test\.go # Tests read better without the name of their harness.
        text: dot.imports
      - path: (^|/|_)words\.go$|^internal/words/ # A message is one string, so that it can be searched for.
        linters: [lll]

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
