# Holds pyproject.toml to its word: the oldest Python, with the oldest of each dependency.
name: Lowest versions

on: [push, pull_request]

permissions:
  contents: read

jobs:
  lowest:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: 20
          package-manager-cache: false
      - run: .ci/lowest
