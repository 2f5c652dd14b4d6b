name: Refresh prices

on:
  schedule:
    - cron: "17 5 3 * *"
  workflow_dispatch:

permissions:
  actions: write
  contents: write
  pull-requests: write

jobs:
  refresh:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: ./dev refresh-prices > "$RUNNER_TEMP/changes.md"
      - name: Open a pull request
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          git diff --quiet && exit 0
          branch="prices-$(date +%F)-$GITHUB_RUN_NUMBER"
          git switch --create "$branch"
          git -c user.name='github-actions[bot]' -c user.email='41898282+github-actions[bot]@users.noreply.github.com' \
            commit --all --message "Refresh list prices"
          git push origin "$branch"
          gh pr create --title "Refresh list prices" --body-file "$RUNNER_TEMP/changes.md"
          # A pull request that a workflow opens starts no checks by itself.
          gh workflow run site.yml --ref "$branch"
