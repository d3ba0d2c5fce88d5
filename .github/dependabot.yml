version: 2
updates:
  - package-ecosystem: github-actions
    directory: /
    schedule:
      interval: monthly
    groups:
      actions:
        patterns: ["*"]
  - package-ecosystem: pip # the checkers are pinned, so that a new rule arrives as a pull request
    directory: /
    schedule:
      interval: monthly
    allow:
      - dependency-name: mypy
      - dependency-name: ruff
    groups:
      checkers:
        patterns: ["*"]
