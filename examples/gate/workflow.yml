# Save as .github/workflows/jev-gate.yml, once jev-rules.json has been merged. Set the repository variable
# JEV_PACKAGE to the git URL of jev-decisions at a commit that you trust, as git+https://…#COMMIT.
name: jev gate
on:
  pull_request:
    types: [opened, synchronize, reopened, labeled, unlabeled]
permissions:
  contents: read
jobs:
  gate:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/setup-node@v7
        with:
          node-version: 26
      # Before the checkout, so that the change cannot choose which jev runs.
      - run: npm install --global "${JEV_PACKAGE:?}"
        env:
          JEV_PACKAGE: ${{ vars.JEV_PACKAGE }}
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
          persist-credentials: false
      - run: jev gate --base "origin/$GITHUB_BASE_REF" --committed --rules jev-rules.json --allow-empty --format github $WAIVERS
        env:
          TYPESAFE_API_KEY: ${{ secrets.TYPESAFE_API_KEY }}
          # The label waive-sql accepts that rule's findings, also in later pushes until it is removed.
          WAIVERS: ${{ contains(github.event.pull_request.labels.*.name, 'waive-sql') && '--waive sql' || '' }}
