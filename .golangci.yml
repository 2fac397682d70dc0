version: "2"

linters:
  default: standard
  enable:
    - copyloopvar
    - errorlint
    - gocognit
    - gocritic
    - intrange
    - modernize
    - nolintlint
    - revive
    - thelper
    - unconvert
    - unparam
    - usestdlibvars
  settings:
    errcheck:
      # These return the diagnostic that they were given or have just listed.
      exclude-functions:
        - (*kitpress/internal/diag.List).Errorf
        - (*kitpress/internal/diag.List).Warningf
        - (*kitpress/internal/diag.Diagnostic).Once
        - (*kitpress/internal/diag.Diagnostic).Suggest
        - (*kitpress/internal/diag.Diagnostic).WithHint
        - (*kitpress/internal/diag.Diagnostic).WithNote
        - (*kitpress/game/model.Reader).Errorf
        - (*kitpress/game/rules.checker).fail
    gocognit:
      min-complexity: 30
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    presets:
      - std-error-handling

formatters:
  enable:
    - gofmt
    - goimports
  settings:
    goimports:
      local-prefixes: [kitpress]
