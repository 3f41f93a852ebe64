version: "2"
linters:
  default: standard
  enable: [errorlint, gocritic, revive, unconvert, unparam, nilerr, bodyclose, copyloopvar]
  settings:
    errcheck:
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
  exclusions:
    generated: strict
    presets: [std-error-handling]
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
