# A namespace for each pull request, with its address in a comment. Closing the pull request removes it,
# and a nightly sweep removes those that were forgotten.
# Needs the secret KUBECONFIG, and the variables IMAGE (built for each commit) and PREVIEW_DOMAIN.
name: Preview

on:
  pull_request:
    types: [opened, reopened, synchronize, closed]
  schedule:
    - cron: '17 3 * * *'

permissions: {}

# A teardown waits for a deploy that is under way.
concurrency:
  group: preview-${{ github.event.number || 'sweep' }}

jobs:
  deploy:
    # A fork's pull request gets no secrets.
    if: github.event.pull_request.head.repo.full_name == github.repository && github.event.action != 'closed'
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: write
    environment:
      name: preview
      url: ${{ steps.deploy.outputs.url }}
    steps:
      - uses: actions/checkout@v5
      - uses: OWNER/kube-apply@v1
        id: deploy
        with:
          kubeconfig: ${{ secrets.KUBECONFIG }}
          namespace: pr-${{ github.event.number }}
          create-namespace: true
          release: preview
          prune: true
          expires-after: 7d
          comment: true
          images: web=${{ vars.IMAGE }}:${{ github.event.pull_request.head.sha }}
          manifests: k8s/
          inline: |
            apiVersion: networking.k8s.io/v1
            kind: Ingress
            metadata:
              name: web
            spec:
              rules:
                - host: pr-${{ github.event.number }}.${{ vars.PREVIEW_DOMAIN }}
                  http:
                    paths:
                      - path: /
                        pathType: Prefix
                        backend:
                          service: {name: web, port: {number: 80}}

  teardown:
    if: github.event.pull_request.head.repo.full_name == github.repository && github.event.action == 'closed'
    runs-on: ubuntu-latest
    permissions:
      pull-requests: write
    steps:
      - uses: OWNER/kube-apply@v1
        with:
          command: delete
          kubeconfig: ${{ secrets.KUBECONFIG }}
          namespace: pr-${{ github.event.number }}
          release: preview
          delete-data: true
          comment: true

  sweep:
    if: github.event_name == 'schedule'
    runs-on: ubuntu-latest
    steps:
      - uses: OWNER/kube-apply@v1
        with:
          command: sweep
          kubeconfig: ${{ secrets.KUBECONFIG }}
          namespace: '*'
          delete-data: true
