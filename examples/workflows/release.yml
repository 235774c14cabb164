# A tag migrates the database, then rolls the app. If the app does not become healthy, its objects are put back.
# The migration is not undone, so the version before must be able to run on the new schema.
# Needs the secret KUBECONFIG, and the variable IMAGE (built for each tag).
name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

concurrency:
  group: production

jobs:
  release:
    runs-on: ubuntu-latest
    environment: production
    steps:
      - uses: actions/checkout@v5
      - uses: OWNER/kube-apply@v1
        with:
          kubeconfig: ${{ secrets.KUBECONFIG }}
          namespace: shop
          release: shop
          prune: true
          rollback: true
          restart: on-config
          timeout: 10m
          images: |
            web=${{ vars.IMAGE }}:${{ github.ref_name }}
            migrate=${{ vars.IMAGE }}-migrations:${{ github.ref_name }}
          manifests: k8s/
          inline: |
            apiVersion: batch/v1
            kind: Job
            metadata:
              name: migrate
              annotations:
                kube-apply/wave: "-1"
            spec:
              backoffLimit: 0
              template:
                spec:
                  restartPolicy: Never
                  containers:
                    - name: migrate
                      image: migrations
