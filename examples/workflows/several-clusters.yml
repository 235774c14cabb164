# Every cluster is checked before any is written to. They are then deployed in order, and the first failure
# stops the rest. Needs the secret KUBECONFIG, with a context for each cluster.
name: Several clusters

on:
  push:
    branches: [main]

permissions:
  contents: read

concurrency:
  group: production

jobs:
  deploy:
    runs-on: ubuntu-latest
    environment: production
    steps:
      - uses: actions/checkout@v5
      - uses: OWNER/kube-apply@v1
        id: deploy
        with:
          kubeconfig: ${{ secrets.KUBECONFIG }}
          context: |
            canary
            europe
            america
          kubectl-version: cluster
          namespace: shop
          manifests: k8s/
          rollback: true
      - name: List what happened where
        if: always()
        env:
          RESULTS: ${{ steps.deploy.outputs.results }}
        run: echo "$RESULTS" | jq -r '.[] | "\(.context) \(.kind)/\(.name) \(.action)"'
