version: "2"

run:
  timeout: 20m

linters:
  enable:
    - copyloopvar
    - errorlint
    - gocritic
    - intrange
    - nilerr
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
  exclusions:
    generated: disable # generated code must be as clean as the rest
    presets: [std-error-handling]

formatters:
  enable: [gofmt, goimports]
  exclusions:
    generated: disable

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
