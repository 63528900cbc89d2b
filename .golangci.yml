version: "2"

run:
  timeout: 20m

linters:
  enable:
    - copyloopvar
    - errorlint
    - gocritic
    - intrange
    - lll
    - nilerr
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
  settings:
    lll:
      line-length: 140
      tab-width: 4
  exclusions:
    generated: disable # generated code must be as clean as the rest
    presets: [std-error-handling]
    rules:
      # A schema's own texts and lists decide how long these lines are.
      - path: /internal/schema/schema\.gen\.go$
        linters: [lll]

formatters:
  enable: [gofmt, goimports]
  exclusions:
    generated: disable

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
