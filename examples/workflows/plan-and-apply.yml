# A pull request gets a comment with what merging it would change. The merge applies it.
# Needs the secret KUBECONFIG. Kubernetes asks the same rights of a dry run as of a write.
name: Plan and apply

on:
  pull_request:
    paths: [k8s/**]
  push:
    branches: [main]
    paths: [k8s/**]

permissions: {}

concurrency:
  group: deploy-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  plan:
    # A fork's pull request gets no secrets.
    if: github.event.pull_request.head.repo.full_name == github.repository
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: write
    steps:
      - uses: actions/checkout@v5
      - uses: OWNER/kube-apply@v1
        with:
          kubeconfig: ${{ secrets.KUBECONFIG }}
          namespace: shop
          manifests: k8s/
          release: shop
          prune: true
          dry-run: true
          comment: diff

  apply:
    if: github.event_name == 'push'
    runs-on: ubuntu-latest
    environment: production
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v5
      - uses: OWNER/kube-apply@v1
        with:
          kubeconfig: ${{ secrets.KUBECONFIG }}
          namespace: shop
          manifests: k8s/
          release: shop
          prune: true
