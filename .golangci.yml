version: "2"
run:
  timeout: 20m
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
linters:
  default: standard
  enable: [depguard, errorlint, gocritic, misspell, nilerr, unconvert, unparam, usestdlibvars, wastedassign]
  settings:
    errcheck:
      check-blank: true
      # These writers keep their first error, which is checked when they are flushed.
      exclude-functions:
        - (*bufio.Writer).WriteString
        - (*encoding/csv.Writer).Write
    # Imports point one way: main → views → tutorials → othello → bitops.
    depguard:
      rules:
        fyne:
          files: ["!**/views/*.go", "!**/views/internal/emptywindow/*.go"]
          deny: [{ pkg: fyne.io, desc: only the package views knows Fyne }]
        words:
          files: ["**/bitops/**", "**/othello/**", "**/tutorials/**", "**/assets/**"]
          deny:
            - { pkg: bitflip/views, desc: lower packages return typed errors and views puts them into words }
            - { pkg: bitflip/assets, desc: lower packages return typed errors and views puts them into words }
        rules:
          files: ["**/bitops/**", "**/othello/**", "**/assets/**"]
          deny: [{ pkg: bitflip/tutorials, desc: imports point one way }]
        bits:
          files: ["**/bitops/**", "**/assets/**"]
          deny: [{ pkg: bitflip/othello, desc: imports point one way }]
        assets:
          files: ["**/assets/**"]
          deny: [{ pkg: bitflip/bitops, desc: assets only exports bytes }]
